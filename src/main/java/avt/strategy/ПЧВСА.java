package avt.strategy;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.study.Гипотеза;
import avt.study.Исследование;
import avt.study.Сценарий;
import avt.study.Этап;
import avt.tactics.АВТ;
import avt.tactics.КешТактик;
import avt.tactics.Обстановка;
import avt.tactics.Опыт;
import avt.tactics.Приговор;
import avt.tactics.Ранжир;
import avt.tactics.РезультатЭтапа;
import avt.world.Мир;
import avt.world.Надзор;
import avt.world.План;
import avt.world.Ядра;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/** The strategy layer: has АВТ plan each stage of each scenario, then compares the scenarios. */
public final class ПЧВСА {
  private final Исследование исследование;
  private final АВТ авт;
  private final Ранжир ранжир;

  private final Надзор надзор;

  /**
   * {@code опыт} holds the tactics of earlier runs, by the conditions that they were tested under.
   */
  public ПЧВСА(
      Исследование исследование, Обстановка обстановка, boolean сКешем, Map<String, Опыт> опыт) {
    надзор = обстановка.надзор();
    this.исследование = исследование;
    авт = new АВТ(исследование, обстановка, сКешем, опыт);
    ранжир = new Ранжир(исследование.критерии());
  }

  /** Scenarios are played on all cores, and consult the cache in declared order. */
  public Истина выработатьИстину(Мир начало) {
    var работы = new ArrayList<Supplier<РеализацияСценария>>();
    List<Сценарий> сценарии = Развёртка.сценарии(исследование);
    int всего = сценарии.stream().mapToInt(сценарий -> сценарий.этапы().size()).sum();
    var готово = new AtomicInteger();
    Runnable отметить =
        () -> {
          int сколько = готово.incrementAndGet();
          надзор.сообщить((double) сколько / всего, Сообщение.из("cache.progress", сколько, всего));
        };
    for (Сценарий сценарий : сценарии) {
      var ячейки = new ArrayList<КешТактик.Ячейка>();
      for (Этап этап : сценарий.этапы()) {
        ячейки.add(авт.записать(этап, ячейки.size() + 1 == сценарий.этапы().size()));
      }
      работы.add(
          () -> {
            try {
              return реализовать(сценарий, ячейки, начало, отметить);
            } finally {
              ячейки.forEach(КешТактик.Ячейка::close);
            }
          });
    }
    List<РеализацияСценария> реализации = Ядра.отобразить(работы, Supplier::get);
    Optional<Дробь> момент =
        реализации.stream()
            .filter(РеализацияСценария::действительна)
            .map(реализация -> авт.момент(реализация.план(), реализация.времяФинала()))
            .max(Comparator.naturalOrder())
            .map(последний -> авт.горизонт().orElse(последний));
    var места =
        new ArrayList<>(
            Ядра.отобразить(
                реализации,
                реализация ->
                    реализация.действительна()
                        ? оценить(реализация, момент.orElseThrow())
                        : new Истина.Место(реализация, Optional.empty())));
    места.sort(
        Comparator.comparing(место -> место.оценка().orElse(null), Comparator.nullsLast(ранжир)));
    return new Истина(
        момент,
        авт.горизонт().isPresent(),
        места,
        исследование.гипотезы().stream().map(гипотеза -> вывод(гипотеза, места)).toList());
  }

  /** The tactics of the comparison just made, for a later run. */
  Map<String, Опыт> опыт() {
    return авт.опыт();
  }

  private РеализацияСценария реализовать(
      Сценарий сценарий, List<КешТактик.Ячейка> ячейки, Мир начало, Runnable отметить) {
    var этапы = new ArrayList<РезультатЭтапа>();
    План план = План.от(начало);
    Дробь времяФинала = начало.время();
    if (сценарий.этапы().isEmpty()) {
      return new РеализацияСценария(
          сценарий, этапы, план, времяФинала, Optional.of(Сообщение.из("strategy.no_stages")));
    }
    for (КешТактик.Ячейка ячейка : ячейки) {
      РезультатЭтапа результат =
          авт.выработатьТактику(ячейка, сценарий.этапы(), этапы.size(), начало, план.мир());
      ячейка.close();
      этапы.add(результат);
      отметить.run();
      if (результат.тактика().isEmpty()) {
        return new РеализацияСценария(
            сценарий,
            этапы,
            план,
            времяФинала,
            результат
                .провал()
                .map(причина -> Сообщение.из("strategy.stage_failed", этапы.size(), причина)));
      }
      РезультатЭтапа.Соперник тактика = результат.тактика().get();
      план = план.затем(тактика.план());
      времяФинала = тактика.оценка().времяФинала();
      if (тактика.обрезан()) {
        break;
      }
    }
    return new РеализацияСценария(сценарий, этапы, план, времяФинала, Optional.empty());
  }

  private Истина.Место оценить(РеализацияСценария своя, Дробь момент) {
    Optional<План> план =
        ранжир.наСкорость() || авт.горизонт().isPresent()
            ? Optional.of(своя.план())
            : авт.продолжить(своя.план(), момент);
    var реализация =
        new РеализацияСценария(
            своя.сценарий(),
            своя.этапы(),
            план.orElse(своя.план()),
            своя.времяФинала(),
            план.isPresent()
                ? Optional.empty()
                : Optional.of(
                    Сообщение.из(
                        "tactics.gave_up_try_horizon",
                        Сообщение.из("tactics.pruned_continuation"))));
    return new Истина.Место(
        реализация, план.map(целый -> ранжир.оценить(целый, своя.времяФинала())));
  }

  private Истина.Вывод вывод(Гипотеза гипотеза, List<Истина.Место> места) {
    Optional<Ранжир.Оценка> за = лучшая(гипотеза, true, места);
    Optional<Ранжир.Оценка> против = лучшая(гипотеза, false, места);
    Истина.Место первое = места.get(0);
    boolean важна =
        первое.оценка().isPresent()
            && первое.реализация().сценарий().выбор().containsKey(гипотеза.имя());
    return new Истина.Вывод(
        гипотеза,
        важна ? ранжир.приговор(за, против) : Приговор.НЕ_ВАЖНА,
        за.flatMap(
            одна -> против.map(другая -> одна.значения().get(0).минус(другая.значения().get(0)))));
  }

  private static Optional<Ранжир.Оценка> лучшая(
      Гипотеза гипотеза, boolean сторона, List<Истина.Место> места) {
    return места.stream()
        .filter(
            место ->
                Boolean.valueOf(сторона)
                    .equals(место.реализация().сценарий().выбор().get(гипотеза.имя())))
        .flatMap(место -> место.оценка().stream())
        .findFirst();
  }
}
