package avt.strategy;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.study.Гипотеза;
import avt.study.Исследование;
import avt.study.Сценарий;
import avt.study.Этап;
import avt.tactics.cache.КешТактик;
import avt.tactics.cache.Опыт;
import avt.tactics.graph.Вместимость;
import avt.tactics.ranking.Приговор;
import avt.tactics.ranking.Ранжир;
import avt.tactics.АВТ;
import avt.tactics.Обстановка;
import avt.tactics.РезультатЭтапа;
import avt.world.Мир;
import avt.world.План;
import avt.world.Ядра;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** The strategy layer: has АВТ plan each stage of each scenario, then compares the scenarios. */
public final class ПЧВСА {
  private final Исследование исследование;
  private final Обстановка обстановка;
  private final Мир начало;
  private final АВТ авт;
  private final Ранжир ранжир;

  /** The way from each final to the common moment, which a retest seldom changes. */
  private final Map<Object, Optional<План>> продолженные = new ConcurrentHashMap<>();

  /**
   * {@code опыт} holds the tactics of earlier runs, by the conditions that they were tested under.
   */
  public ПЧВСА(
      Исследование исследование,
      Обстановка обстановка,
      Мир начало,
      boolean сКешем,
      Map<String, Опыт> опыт) {
    this.исследование = исследование;
    this.обстановка = обстановка;
    this.начало = начало;
    авт = new АВТ(исследование, обстановка, начало, сКешем, опыт);
    ранжир = new Ранжир(исследование.критерии());
  }

  /**
   * Every scenario is played to a common moment; the best is the strategy, and gives the verdicts.
   */
  public Истина выработатьИстину() {
    List<Сценарий> сценарии = Развёртка.сценарии(исследование);
    List<РеализацияСценария> реализации = реализовать(сценарии);
    Истина истина = перепроверить(реализации, сравнить(реализации));
    return истина.с(истина.проверкиГрубы(), советы(истина));
  }

  /** Scenarios are played on all cores, and consult the cache in declared order. */
  private List<РеализацияСценария> реализовать(List<Сценарий> сценарии) {
    int всего = сценарии.stream().mapToInt(сценарий -> сценарий.этапы().size()).sum();
    Вместимость.проверитьЭтапы(исследование, всего);
    var готово = new AtomicInteger();
    var работы = new ArrayList<Supplier<РеализацияСценария>>();
    for (Сценарий сценарий : сценарии) {
      var ячейки = new ArrayList<КешТактик.Ячейка>();
      for (Этап этап : сценарий.этапы()) {
        ячейки.add(авт.записать(этап, ячейки.size() + 1 == сценарий.этапы().size()));
      }
      BiFunction<Integer, Мир, РезультатЭтапа> тактика =
          (номер, мир) -> {
            try (КешТактик.Ячейка ячейка = ячейки.get(номер)) {
              РезультатЭтапа результат = авт.тактика(ячейка, сценарий.этапы(), номер, начало, мир);
              int сколько = готово.incrementAndGet();
              обстановка
                  .надзор()
                  .сообщить(
                      (double) сколько / всего, Сообщение.из("cache.progress", сколько, всего));
              return результат;
            }
          };
      работы.add(
          () -> {
            try {
              return РеализацияСценария.поЭтапам(сценарий, начало, тактика);
            } finally {
              ячейки.forEach(КешТактик.Ячейка::close);
            }
          });
    }
    return Ядра.отобразить(работы, Supplier::get);
  }

  /** Retests what rests on reused tactics. Once that changes a score, no such tactic is trusted. */
  private Истина перепроверить(List<РеализацияСценария> исходные, Истина предварительная) {
    var реализации = new LinkedHashMap<String, РеализацияСценария>();
    исходные.forEach(она -> реализации.put(она.сценарий().имя(), она));
    Истина истина = предварительная;
    while (true) {
      List<РеализацияСценария> спорные = Перепроверка.спорные(истина, истина.проверкиГрубы());
      if (спорные.isEmpty()) {
        return истина;
      }
      Ядра.отобразить(спорные, new Перепроверка(авт, начало)::провести)
          .forEach(она -> реализации.put(она.сценарий().имя(), она));
      Истина новая = сравнить(List.copyOf(реализации.values()));
      истина =
          новая.с(истина.проверкиГрубы() || !новая.оценки().equals(истина.оценки()), List.of());
    }
  }

  private List<Сообщение> советы(Истина истина) {
    return истина.места().stream()
        .limit(обстановка.сГрафами() ? 1 : 0)
        .flatMap(место -> место.реализация().этапы().stream())
        .flatMap(этап -> авт.советОВложениях(этап).stream())
        .toList();
  }

  private Истина сравнить(List<РеализацияСценария> реализации) {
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
        исследование.гипотезы().stream().map(гипотеза -> вывод(гипотеза, места)).toList(),
        false,
        List.of());
  }

  /** The tactics of the comparison just made, for a later run. */
  Map<String, Опыт> опыт() {
    return авт.опыт();
  }

  private Истина.Место оценить(РеализацияСценария своя, Дробь момент) {
    Optional<План> план =
        ранжир.наСкорость() || авт.горизонт().isPresent()
            ? Optional.of(своя.план())
            : продолжение(своя.план().мир(), момент).map(своя.план()::затем);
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

  private Optional<План> продолжение(Мир финал, Дробь момент) {
    var ключ = List.of(финал.суть(), момент);
    if (финал.случаен() || !продолженные.containsKey(ключ)) {
      Optional<План> хвост = авт.продолжить(План.от(финал), момент);
      продолженные.put(ключ, хвост);
      return хвост;
    }
    return requireNonNull(продолженные.get(ключ));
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
