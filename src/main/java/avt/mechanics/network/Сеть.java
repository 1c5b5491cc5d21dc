package avt.mechanics.network;

import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Ошибка;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import avt.world.Влияние;
import avt.world.Журнал;
import avt.world.Механика;
import avt.world.Мир;
import avt.world.Нужда;
import avt.world.Обзор;
import avt.world.СНуждами;
import avt.world.Участок;
import avt.world.Черновик;
import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The mechanic of production networks. */
public final class Сеть implements Механика<Сеть.Запасы>, СНуждами {
  /** So few ticks are simply stepped through in a look ahead. */
  private static final Дробь БЛИЗКО = Дробь.из(24);

  /** How far a look ahead may step with no pattern, in ticks of one node. */
  private static final int РАБОТЫ_ВПЕРЁД = 20_000;

  /**
   * The slice of a world that a network keeps.
   *
   * @param ячейки 0 in those that are no part of the state
   * @param ускорены speeds that differ from the rules', by the node's position; only for asking
   *     "what if"
   */
  public record Запасы(List<Дробь> ячейки, Map<Integer, Дробь> ускорены) {}

  private final ПравилаСети правила;
  private final List<Формула> переменные;
  private final Map<Integer, Звено> хозяева = new HashMap<>();
  private final Set<Переменная> читаемые = new LinkedHashSet<>();
  private volatile @Nullable Готовая последняя;
  private final int[] хранимые;

  Сеть(ПравилаСети правила) {
    this.правила = правила;
    хранимые = правила.состояние().keySet().stream().mapToInt(Integer::intValue).sorted().toArray();
    for (Звено звено : правила.звенья()) {
      звено.запасы().values().forEach(запас -> хозяева.put(запас, звено));
    }
    переменные =
        правила.звенья().stream()
            .flatMap(Звено::формулы)
            .filter(формула -> !формула.постоянна())
            .toList();
    переменные.forEach(формула -> читаемые.addAll(формула.читает()));
  }

  public ПравилаСети правила() {
    return правила;
  }

  @Override
  public String имя() {
    return "network";
  }

  @Override
  public void отпечатать(Отпечаток отпечаток, Действительность игра) {
    ЗаписьСети.отпечатать(правила, отпечаток, игра);
  }

  @Override
  public Map<String, List<String>> перечни() {
    return ОписьСети.перечни(правила);
  }

  @Override
  public Set<String> подписываемые() {
    return ОписьСети.имена(правила);
  }

  @Override
  public List<Ошибка> предупреждения() {
    return ОписьСети.предупреждения(правила);
  }

  @Override
  public Запасы пустая() {
    Дробь[] ячейки = Мир.нули(правила.ячеек());
    правила.начало().forEach((ячейка, сколько) -> ячейки[ячейка] = сколько);
    return new Запасы(List.of(ячейки), Map.of());
  }

  @Override
  public Дробь значение(Переменная показатель, Обзор мир) {
    return правила.запас(
        Objects.requireNonNull(правила.ячейка(показатель)), мир.доля(this).ячейки());
  }

  @Override
  public boolean ведёт(Переменная переменная) {
    return правила.ячейка(переменная) != null;
  }

  @Override
  public Движение движение(Участок участок) {
    return new ДвижениеСети(участок);
  }

  /** The figures are worked out again only when something that they read has changed. */
  private Такт.Наладка наладка(Мир мир, Map<Integer, Дробь> ускорены) {
    List<Дробь> значения = new ArrayList<>();
    читаемые.forEach(переменная -> значения.add(мир.значение(переменная)));
    Готовая готовая = последняя;
    if (готовая == null
        || !готовая.значения().equals(значения)
        || !готовая.ускорены().equals(ускорены)) {
      готовая = new Готовая(значения, ускорены, Такт.Наладка.из(правила, мир, ускорены));
      последняя = готовая;
    }
    return готовая.наладка();
  }

  private record Готовая(
      List<Дробь> значения, Map<Integer, Дробь> ускорены, Такт.Наладка наладка) {}

  private final class ДвижениеСети implements Движение {
    private final Участок участок;
    private final Запасы запасы;
    private final Supplier<Такт> такт;

    /** A goal and a final often ask the same. */
    private final Map<Map<Integer, Отрезок>, Optional<Дробь>> выходы = new HashMap<>();

    ДвижениеСети(Участок участок) {
      this.участок = участок;
      Запасы свои = участок.мир().доля(Сеть.this);
      запасы = свои;
      такт =
          Suppliers.memoize(
              () ->
                  new Такт(
                          правила,
                          наладка(участок.мир(), свои.ускорены()),
                          участок.мир(),
                          участок.работа())
                      .сУчётом(участок::потрудиться));
    }

    private Дробь[] начало() {
      Дробь[] ячейки = запасы.ячейки().toArray(Дробь[]::new);
      правила
          .стыки()
          .forEach(
              (величина, стык) -> {
                ячейки[стык.запас()] = участок.мир().величина(величина);
                ячейки[стык.остаток()] = участок.мир().остаток(величина);
              });
      return ячейки;
    }

    @Override
    public @Nullable Дробь длина(@Nullable Дробь неБольше) {
      // No formula is followed far ahead if another is about to change.
      if (переменные.size() > 1 && (неБольше == null || неБольше.больше(БЛИЗКО))) {
        Дробь вблизи = покаПостоянны(БЛИЗКО);
        if (!БЛИЗКО.equals(вблизи)) {
          return вблизи;
        }
      }
      return покаПостоянны(неБольше);
    }

    private @Nullable Дробь покаПостоянны(@Nullable Дробь неБольше) {
      Дробь длина = неБольше;
      for (Формула формула : переменные) {
        длина = участок.покаПостоянна(формула, длина);
      }
      return длина;
    }

    @Override
    public @Nullable Дробь покаВнутри(Map<Переменная, Отрезок> рамки, @Nullable Дробь предел) {
      var свои = new HashMap<Integer, Отрезок>();
      рамки.forEach(
          (переменная, рамка) ->
              Optional.ofNullable(правила.ячейка(переменная))
                  .ifPresent(ячейка -> свои.put(ячейка, рамка)));
      if (!свои.isEmpty() && предел != null && !предел.больше(БЛИЗКО)) {
        return Прокрутка.покаВнутри(такт.get(), начало(), свои, предел);
      }
      return свои.isEmpty()
          ? null
          : выходы
              .computeIfAbsent(
                  свои,
                  новые ->
                      Optional.ofNullable(
                          Прокрутка.покаВнутри(такт.get(), начало(), новые, РАБОТЫ_ВПЕРЁД)))
              .orElse(null);
    }

    @Override
    public void продвинуть(Черновик мир, Дробь тактов) {
      Дробь[] итог = Прокрутка.через(такт.get(), начало(), тактов, участок::доложить);
      Дробь[] состояние = Мир.нули(итог.length);
      for (int ячейка : хранимые) {
        состояние[ячейка] = итог[ячейка];
      }
      мир.заменить(
          Сеть.this,
          new Запасы(Collections.unmodifiableList(Arrays.asList(состояние)), запасы.ускорены()));
      мир.накопить(имя(), итог);
      if (!правила.стыки().isEmpty()) {
        рассчитаться(мир, итог);
      }
    }

    /** Every gain is entered before any loss, so that no quantity dips below 0 on the way. */
    private void рассчитаться(Черновик мир, Дробь[] итог) {
      правила
          .стыки()
          .forEach(
              (величина, стык) ->
                  мир.изменить(Журнал.Статья.ПРОИЗВЕДЕНО, величина, итог[стык.сделано()]));
      правила
          .звенья()
          .forEach(
              звено ->
                  звено
                      .сдачи()
                      .forEach(
                          сдача ->
                              мир.изменить(
                                  Журнал.Статья.ПРОИЗВЕДЕНО,
                                  сдача.величина(),
                                  итог[сдача.поток()])));
      правила
          .стыки()
          .forEach(
              (величина, стык) -> {
                мир.изменить(
                    итог[стык.сделано()].ноль() ? Журнал.Статья.ПОТРАЧЕНО : Журнал.Статья.ПОТЕРЯНО,
                    величина,
                    итог[стык.срезано()]);
                мир.изменить(
                    Журнал.Статья.ПОТРАЧЕНО,
                    величина,
                    мир.величина(величина).минус(итог[стык.запас()]));
                мир.задатьОстаток(величина, итог[стык.остаток()]);
              });
    }
  }

  @Override
  public Нужда нужда(Переменная переменная, Дробь на, Мир мир, Окружение потом) {
    return ведёт(переменная)
        ? new Разузлование(правила, хозяева, мир.доля(this).ячейки(), мир.игра(), потом)
            .поднять(переменная, на)
        : Нужда.НЕТ;
  }

  @Override
  public Влияние влияние(Действительность игра) {
    var читает = new LinkedHashSet<>(читаемые);
    Set<Integer> источники =
        правила.звенья().stream()
            .flatMap(звено -> звено.входы().stream())
            .flatMap(вход -> вход.связи().stream())
            .map(Звено.Связь::запас)
            .collect(Collectors.toSet());
    правила
        .стыки()
        .forEach(
            (номер, стык) -> {
              if (источники.contains(стык.запас())) {
                читает.add(игра.величины().get(номер).переменная());
              }
            });

    return new Влияние(
        List.of(),
        правила.стыки().keySet(),
        правила.звенья().stream()
            .flatMap(звено -> звено.сдачи().stream())
            .map(Звено.Сдача::величина)
            .collect(Collectors.toSet()),
        читает,
        true);
  }

  @Override
  public Object сохранить(Запасы запасы, Действительность игра) {
    return ЗаписьСети.дерево(правила, запасы.ячейки());
  }

  @Override
  public Запасы загрузить(Узел узел, Действительность игра, Дробь время) {
    return new Запасы(ЗаписьСети.прочитать(правила, узел.карта()), Map.of());
  }
}
