package avt.app.chronicle;

import avt.app.Выдача;
import avt.formula.Дробь;
import avt.mechanics.network.Звено;
import avt.mechanics.network.Сеть;
import avt.world.ВремяОфлайн;
import avt.world.Мир;
import avt.world.План;
import avt.world.Шаг;
import avt.Аналитика;
import avt.ХодСети;
import com.google.common.collect.Maps;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a network's stocks and counters off a plan whose worlds keep a journal. */
public record ОсмотрСети(Сеть сеть, Мир начало, План план, Optional<ВремяОфлайн> отлучка) {
  private static final int ЗАМЕРОВ = 100;
  private static final int ЛИНИЙ = 48;

  private record Запас(String звено, String ресурс, int ячейка) {}

  /** Empty for a game with no network. */
  public static Optional<ОсмотрСети> из(Мир начало, План план, Optional<ВремяОфлайн> отлучка) {
    return начало.механики().stream()
        .filter(Сеть.class::isInstance)
        .findFirst()
        .map(сеть -> new ОсмотрСети((Сеть) сеть, начало, план, отлучка));
  }

  /** {@code бюджет} bounds the work on bottlenecks. */
  public ХодСети ход(long бюджет) {
    Мир конец = план.мир();
    Дробь периодов =
        отлучка
            .map(её -> её.оплачено().умножить(её.отдача()))
            .orElse(конец.время().минус(начало.время()));
    var след = new АнализДефицита(сеть, конец, периодов);
    var звенья = new ArrayList<ХодСети.Звено>();
    var связи = new ArrayList<ХодСети.Связь>();
    for (Звено звено : сеть.правила().звенья()) {
      звенья.add(звено(звено, периодов));
      for (Звено.Вход вход : звено.входы()) {
        for (Звено.Связь связь : вход.связи()) {
          Дробь прошло = счётчик(связь.поток());
          связи.add(
              new ХодСети.Связь(
                  связь.источник(),
                  звено.имя(),
                  вход.ресурс(),
                  Выдача.число(прошло),
                  доля(прошло, периодов),
                  Выдача.число(след.уИсточника(связь))));
        }
      }
      for (Звено.Сдача сдача : звено.сдачи()) {
        Дробь прошло = счётчик(сдача.поток());
        связи.add(
            new ХодСети.Связь(
                звено.имя(),
                конец.игра().имя(сдача.величина()),
                сдача.ресурс(),
                Выдача.число(прошло),
                доля(прошло, периодов),
                Выдача.число(ячейка(конец, сдача.запас()))));
      }
    }
    var прогон = new ПрогонСети(сеть, начало, план, отлучка, бюджет);
    return new ХодСети(
        Выдача.число(периодов),
        звенья,
        связи,
        new УзкиеМеста(сеть, конец, прогон, след).продукты());
  }

  private ХодСети.Звено звено(Звено звено, Дробь периодов) {
    var оборот = new LinkedHashMap<String, BigDecimal>();
    звено
        .выходы()
        .forEach(выход -> оборот.put(выход.ресурс(), доля(счётчик(выход.выпущено()), периодов)));
    if (звено.цикл().isEmpty()) {
      for (Звено.Вход вход : звено.входы()) {
        Дробь принято =
            вход.связи().stream()
                .map(связь -> счётчик(связь.поток()))
                .reduce(Дробь.НОЛЬ, Дробь::плюс);
        оборот.put(вход.ресурс(), доля(принято, периодов));
      }
    }
    return new ХодСети.Звено(
        звено.имя(),
        Maps.transformValues(звено.запасы(), запас -> Выдача.число(всего(план.мир(), запас))),
        оборот,
        звено
            .цикл()
            .map(
                цикл ->
                    new ХодСети.Цикл(
                        Выдача.число(ячейка(план.мир(), цикл.ход())),
                        счётчик(цикл.закрыто()).числитель(),
                        доля(счётчик(цикл.простой()), периодов),
                        доля(счётчик(цикл.блокировка()), периодов))));
  }

  /** The stocks that end largest, sampled at even steps, by node and resource. */
  public Map<String, Map<String, List<Аналитика.Точка>>> запасы() {
    var все = new ArrayList<Запас>();
    сеть.правила()
        .звенья()
        .forEach(
            звено ->
                звено
                    .запасы()
                    .forEach((ресурс, ячейка) -> все.add(new Запас(звено.имя(), ресурс, ячейка))));
    var ряды = new LinkedHashMap<Запас, ВременнойРяд>();
    все.stream()
        .sorted(Comparator.comparing((Запас запас) -> всего(план.мир(), запас.ячейка())).reversed())
        .limit(ЛИНИЙ)
        .sorted(Comparator.comparingInt(Запас::ячейка))
        .forEach(запас -> ряды.put(запас, new ВременнойРяд(начало.время(), план.мир().время())));
    пройти(
        мир -> ряды.forEach((запас, ряд) -> ряд.добавить(мир.время(), всего(мир, запас.ячейка()))));
    var линии = new LinkedHashMap<String, Map<String, List<Аналитика.Точка>>>();
    ряды.forEach(
        (запас, ряд) ->
            линии
                .computeIfAbsent(запас.звено(), новое -> new LinkedHashMap<>())
                .put(запас.ресурс(), ряд.точки()));
    return линии;
  }

  /** The game quantities that the network moves, which do not follow a line within a stretch. */
  public Map<String, List<Аналитика.Точка>> величины() {
    var линии = new HashMap<String, List<Аналитика.Точка>>();
    Map<Integer, ВременнойРяд> ряды =
        Maps.toMap(
            сеть.правила().стыки().keySet(),
            номер -> new ВременнойРяд(начало.время(), план.мир().время()));
    if (!ряды.isEmpty()) {
      пройти(мир -> ряды.forEach((номер, ряд) -> ряд.добавить(мир.время(), мир.величина(номер))));
    }
    ряды.forEach((номер, ряд) -> линии.put(начало.игра().имя(номер), ряд.точки()));
    return линии;
  }

  private void пройти(Consumer<Мир> зритель) {
    List<План.Переход> ожидания =
        план.переходы().stream().filter(переход -> переход.шаг() instanceof Шаг.Подождать).toList();
    Дробь шаг =
        ожидания.stream()
            .map(переход -> переход.шаг().единиц())
            .reduce(Дробь.НОЛЬ, Дробь::плюс)
            .делитьВверх(Дробь.из(ЗАМЕРОВ));
    зритель.accept(начало);
    for (План.Переход ожидание : ожидания) {
      Мир мир = ожидание.откуда();
      зритель.accept(мир);
      for (Дробь прошло = шаг; прошло.меньше(ожидание.шаг().единиц()); прошло = прошло.плюс(шаг)) {
        мир = мир.после(new Шаг.Подождать(шаг)).orElseThrow();
        зритель.accept(мир);
      }
      зритель.accept(ожидание.куда());
    }
    зритель.accept(план.мир());
  }

  private Дробь ячейка(Мир мир, int номер) {
    return мир.доля(сеть).ячейки().get(номер);
  }

  private Дробь всего(Мир мир, int запас) {
    return сеть.правила().запас(запас, мир.доля(сеть).ячейки());
  }

  private Дробь счётчик(int номер) {
    return ПрогонСети.счётчик(сеть, план.мир(), номер);
  }

  private static BigDecimal доля(Дробь сколько, Дробь периодов) {
    return Выдача.число(периодов.ноль() ? периодов : сколько.разделить(периодов));
  }
}
