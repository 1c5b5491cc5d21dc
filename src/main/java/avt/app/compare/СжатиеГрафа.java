package avt.app.compare;

import avt.app.Выдача;
import avt.message.Сообщение;
import avt.tactics.РезультатЭтапа;
import avt.world.Мир;
import avt.world.План;
import avt.world.Шаг;
import avt.Аналитика;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** Reduces a stage's graph of worlds to its forks and a readable number of ends. */
final class СжатиеГрафа {
  private static final int ПРЕДЕЛ_СОПЕРНИКОВ = 5;
  private static final int ПРЕДЕЛ_РАВНЫХ = 3;
  private static final int ПРЕДЕЛ_ПРИЧИН = 4;

  private record Ветвь(List<План.Переход> путь, Аналитика.Узел конец) {}

  private final List<Аналитика.Узел> узлы = new ArrayList<>();
  private final List<Аналитика.Ребро> рёбра = new ArrayList<>();

  private СжатиеГрафа() {}

  static Аналитика.Граф сжать(РезультатЭтапа этап) {
    var ветви = new ArrayList<Ветвь>();
    var отсечено = new ArrayList<>(этап.отсечено());
    var соперники = этап.планы().stream().limit(ПРЕДЕЛ_СОПЕРНИКОВ).toList();
    for (РезультатЭтапа.Соперник соперник : соперники) {
      ветви.add(
          new Ветвь(
              соперник.план().переходы(),
              new Аналитика.Узел(
                  ветви.isEmpty() ? Аналитика.Роль.ПОБЕДИТЕЛЬ : Аналитика.Роль.СОПЕРНИК,
                  время(соперник.план().мир()),
                  соперник.оценка().значения().stream().map(Выдача::число).toList(),
                  соперник.способ().stream().map(Выдача::пояснение).toList(),
                  Optional.empty(),
                  BigInteger.ONE)));
    }
    for (РезультатЭтапа.Соперник соперник : соперники) {
      // Both lists run from the shortest plan, which is the one that was kept.
      Сообщение причина = Сообщение.из("tactics.pruned_equivalent", соперник.способ());
      var равные =
          отсечено.stream().filter(отсечение -> отсечение.причина().equals(причина)).toList();
      List<List<План.Переход>> пути =
          равные.isEmpty() ? List.of() : этап.граф().путиДо(соперник.план().мир());
      for (int и = 0;
          пути.size() == равные.size() + 1
              && и < равные.size()
              && ветви.size() < соперники.size() + ПРЕДЕЛ_РАВНЫХ;
          и++) {
        ветви.add(
            new Ветвь(
                пути.get(и + 1), отсечённый(List.of(равные.get(и)), время(соперник.план().мир()))));
        отсечено.remove(равные.get(и));
      }
    }
    var поПричинам = new LinkedHashMap<Сообщение, List<РезультатЭтапа.Отсечение>>();
    отсечено.forEach(
        отсечение ->
            поПричинам
                .computeIfAbsent(отсечение.причина(), причина -> new ArrayList<>())
                .add(отсечение));
    var группы =
        поПричинам.values().stream()
            .map(группа -> отсечённый(группа, Optional.empty()))
            .sorted(Comparator.comparing(Аналитика.Узел::планов).reversed())
            .toList();
    группы.stream().limit(ПРЕДЕЛ_ПРИЧИН).forEach(узел -> ветви.add(new Ветвь(List.of(), узел)));

    var сжатие = new СжатиеГрафа();
    сжатие.узлы.add(проходной(Аналитика.Роль.НАЧАЛО, этап.граф().корень()));
    сжатие.ветвить(0, ветви, 0);
    return new Аналитика.Граф(
        сжатие.узлы,
        сжатие.рёбра,
        группы.stream()
            .skip(ПРЕДЕЛ_ПРИЧИН)
            .map(Аналитика.Узел::планов)
            .reduce(BigInteger.valueOf(этап.планы().size() - соперники.size()), BigInteger::add));
  }

  /** Adds what follows a node, which all these branches reach in so many steps. */
  private void ветвить(int откуда, List<Ветвь> ветви, int пройдено) {
    var пучки = new LinkedHashMap<Object, List<Ветвь>>();
    for (Ветвь ветвь : ветви) {
      Object ключ =
          пройдено < ветвь.путь().size() ? ветвь.путь().get(пройдено).шаг() : new Object();
      пучки.computeIfAbsent(ключ, новый -> new ArrayList<>()).add(ветвь);
    }
    for (List<Ветвь> пучок : пучки.values()) {
      Ветвь первая = пучок.get(0);
      int до = пройдено;
      while (вместе(пучок, до)) {
        до++;
      }
      var заказы = new LinkedHashMap<String, BigInteger>();
      for (План.Переход переход : первая.путь().subList(пройдено, до)) {
        if (переход.шаг() instanceof Шаг.Заказать заказ) {
          заказы.merge(заказ.действие().имя(), заказ.единиц().числитель(), BigInteger::add);
        }
      }
      рёбра.add(
          new Аналитика.Ребро(
              откуда,
              узлы.size(),
              до - пройдено,
              заказы,
              первая.конец().роль() == Аналитика.Роль.ПОБЕДИТЕЛЬ));
      if (пучок.size() == 1) {
        узлы.add(первая.конец());
      } else {
        узлы.add(проходной(Аналитика.Роль.РАЗВИЛКА, первая.путь().get(до - 1).куда()));
        ветвить(узлы.size() - 1, пучок, до);
      }
    }
  }

  private static boolean вместе(List<Ветвь> пучок, int шаг) {
    return пучок.stream()
        .allMatch(
            ветвь ->
                шаг < ветвь.путь().size()
                    && ветвь.путь().get(шаг).шаг().equals(пучок.get(0).путь().get(шаг).шаг()));
  }

  private static Optional<BigDecimal> время(Мир мир) {
    return Optional.of(Выдача.число(мир.время()));
  }

  private static Аналитика.Узел проходной(Аналитика.Роль роль, Мир мир) {
    return new Аналитика.Узел(
        роль, время(мир), List.of(), List.of(), Optional.empty(), BigInteger.ZERO);
  }

  private static Аналитика.Узел отсечённый(
      List<РезультатЭтапа.Отсечение> группа, Optional<BigDecimal> время) {
    return new Аналитика.Узел(
        Аналитика.Роль.ОТСЕЧЕНО,
        время,
        List.of(),
        группа.size() == 1 ? List.of(Выдача.пояснение(группа.get(0).что())) : List.of(),
        Optional.of(Выдача.пояснение(группа.get(0).причина())),
        группа.stream()
            .map(РезультатЭтапа.Отсечение::планов)
            .reduce(BigInteger.ZERO, BigInteger::add));
  }
}
