package avt.search.beam;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Оператор;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Исполнитель;
import avt.search.orders.Оценщик;
import avt.search.orders.Проход;
import avt.search.orders.Пункт;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A beam search along a known list (the corridor method; Sniedovich and Voss 2006). Each layer
 * keeps the vertices whose counts of orders are nearest to the list's own, so different vertices
 * need no ranking, and all the permutations that meet at one are settled by dominance. One pass
 * thus makes many changes of order that pay only together.
 */
public final class Коридор {
  private static final int МИРОВ_В_ВЕРШИНЕ = 4;

  /** An order that is displaced further than this counts as no further. */
  private static final int ДАЛЕКО = 4;

  /** Each pass weighs the actions a little differently, and so takes another corridor. */
  private static final double ШУМ = 0.3;

  private record Метка(Проход проход, Путь путь, double время) {}

  private record Дуга(Вершина откуда, int действие) {}

  private static final class Вершина {
    final long ключ;
    final List<Дуга> дуги = new ArrayList<>(4);
    final List<Метка> метки = new ArrayList<>(МИРОВ_В_ВЕРШИНЕ + 1);
    int[] счёт = {};
    double расстояние;

    Вершина(long ключ) {
      this.ключ = ключ;
    }
  }

  private final ЗадачаПоиска задача;
  private final Оценщик оценщик;
  private final Исполнитель исполнитель;
  private final Проход проход;
  private final int ширина;
  private final double вес;
  private final List<Пункт> список;

  /** For each useful action, the positions of its orders, and a number to hash its count by. */
  private final int[][] места;

  private final long[] ключи;
  private final double[] веса;
  private final Deque<Проход> свободные = new ArrayDeque<>();
  private List<Вершина> слой;
  private final Проход исходный;
  private Путь исходныйПуть = new Путь(null, List.of());
  private int глубина;
  private Путь лучший = new Путь(null, List.of());
  private double лучшаяЦена = НИКОГДА;

  /**
   * Follows the list that an evaluator holds.
   *
   * @param вес what money left at the horizon is worth
   */
  public Коридор(Оценщик оценщик, int ширина, double вес, SplittableRandom случай) {
    this.оценщик = оценщик;
    this.ширина = ширина;
    this.вес = вес;
    задача = оценщик.задача;
    исполнитель = оценщик.исполнитель;
    проход = исполнитель.проход;
    список =
        оценщик.список.пункты().stream()
            .filter(Пункт::заказ)
            .map(пункт -> пункт.соСледующим(false))
            .toList();
    места = new int[задача.полезные.size()][];
    for (int и = 0; и < места.length; и++) {
      int действие = задача.полезные.get(и).номер;
      места[и] =
          IntStream.range(0, список.size()).filter(м -> список.get(м).заказ(действие)).toArray();
    }
    ключи = случай.longs(места.length).toArray();
    веса = случай.doubles(места.length, 1 - ШУМ, 1 + ШУМ).toArray();
    исходный = оценщик.снимок(0).копия();
    var корень = new Вершина(0);
    корень.счёт = new int[места.length];
    корень.метки.add(new Метка(оценщик.снимок(0).копия(), лучший, 0));
    слой = List.of(корень);
  }

  /** The best list so far, before its completion. */
  public List<Пункт> лучший() {
    return лучший.пункты();
  }

  /** Searches one layer; false once the pass is over. */
  public boolean шагнуть() {
    глубина++;
    var вершины = new LinkedHashMap<Long, Вершина>();
    for (Вершина откуда : слой) {
      double общее = 0;
      for (int и = 0; и < места.length; и++) {
        общее += смещение(и, откуда.счёт[и]);
      }
      for (int и = 0; и < места.length; и++) {
        Вершина куда = вершины.computeIfAbsent(откуда.ключ + ключи[и], Вершина::new);
        куда.расстояние = общее - смещение(и, откуда.счёт[и]) + смещение(и, откуда.счёт[и] + 1);
        куда.дуги.add(new Дуга(откуда, и));
      }
    }
    исполнитель.работа.учесть(150L * слой.size() * места.length);
    var ближние = new ArrayList<>(вершины.values());
    ближние.sort(Comparator.comparingDouble(вершина -> вершина.расстояние));
    var новый = new ArrayList<Вершина>();
    for (int и = 0; и < Math.min(ближние.size(), 6 * ширина) && новый.size() < ширина; и++) {
      if (заполнить(ближние.get(и))) {
        новый.add(ближние.get(и));
      }
    }
    if (глубина <= список.size() && !новый.isEmpty() && новый.get(0).расстояние < 1e-9) {
      продолжитьСписок(новый.get(0));
    }
    слой.forEach(вершина -> вершина.метки.forEach(метка -> свободные.push(метка.проход)));
    слой = новый;
    return !слой.isEmpty() && глубина < список.size() + ДАЛЕКО;
  }

  /** The list's own world is never dropped for want of room, so a later gain can start from it. */
  private void продолжитьСписок(Вершина своя) {
    проход.стать(исходный);
    исполнитель.ограничить(НИКОГДА, оценщик.затрачено() + 20_000);
    if (исполнитель.выполнить(список.get(глубина - 1), false) && !проход.достигнуто()) {
      исходный.стать(проход);
      исходныйПуть = new Путь(исходныйПуть, List.of(список.get(глубина - 1)));
      if (своя.метки.stream().noneMatch(метка -> проход.неЛучше(метка.проход))) {
        своя.метки.add(new Метка(проход.копия(), исходныйПуть, 0));
      }
    }
  }

  /** How far an action's orders are from their places, if so many have been placed by now. */
  private double смещение(int действие, int размещено) {
    int[] свои = места[действие];
    int сумма = 0;
    for (int и = размещено; и < свои.length && свои[и] < глубина; и++) {
      сумма += Math.min(ДАЛЕКО, глубина - свои[и]);
    }
    for (int и = размещено - 1; и >= 0 && (и >= свои.length || свои[и] >= глубина); и--) {
      сумма +=
          Math.min(
              ДАЛЕКО,
              и < свои.length ? свои[и] - глубина + 1 : Math.max(1, список.size() - глубина + 1));
    }
    return сумма * веса[действие];
  }

  private boolean заполнить(Вершина вершина) {
    // A world that is later than the list is some way further on has lost too much.
    int дальше = глубина + 3 * ДАЛЕКО;
    double крайнее = дальше < список.size() ? оценщик.снимок(дальше).мир.время() : НИКОГДА;
    for (Дуга дуга : вершина.дуги) {
      Оператор оператор = задача.полезные.get(дуга.действие);
      int который = дуга.откуда.счёт[дуга.действие];
      Пункт пункт =
          который < места[дуга.действие].length
              ? список.get(места[дуга.действие][который])
              : задача.единица(оператор);
      for (Метка метка : дуга.откуда.метки) {
        проход.стать(метка.проход);
        исполнитель.выход.обрезать(0);
        исполнитель.ограничить(крайнее, оценщик.затрачено() + 20_000);
        if (!исполнитель.выполнить(пункт, false)) {
          break;
        }
        принять(вершина, метка.путь, пункт);
      }
    }
    if (!вершина.метки.isEmpty()) {
      Дуга дуга = вершина.дуги.get(0);
      вершина.счёт = дуга.откуда.счёт.clone();
      вершина.счёт[дуга.действие]++;
    }
    вершина.дуги.clear();
    return !вершина.метки.isEmpty();
  }

  private void принять(Вершина вершина, Путь прежний, Пункт пункт) {
    List<Метка> метки = вершина.метки;
    for (Метка метка : метки) {
      if (проход.неЛучше(метка.проход)) {
        return;
      }
    }
    for (int и = метки.size() - 1; и >= 0; и--) {
      if (метки.get(и).проход.неЛучше(проход)) {
        свободные.push(метки.remove(и).проход);
      }
    }
    double время = задача.доминирование.среднееВремя(проход.мир);
    int место = 0;
    while (место < метки.size() && метки.get(место).время <= время) {
      место++;
    }
    if (место == МИРОВ_В_ВЕРШИНЕ) {
      return;
    }
    var путь = new Путь(прежний, List.of(пункт));
    if (!проход.достигнуто()) {
      Проход свой = свободные.isEmpty() ? проход.копия() : свободные.pop();
      свой.стать(проход);
      метки.add(место, new Метка(свой, путь, время));
      if (метки.size() > МИРОВ_В_ВЕРШИНЕ) {
        свободные.push(метки.remove(МИРОВ_В_ВЕРШИНЕ).проход);
      }
    }
    исполнитель.работа.учесть(150);
    if (глубина > список.size() - ДАЛЕКО || проход.достигнуто()) {
      исполнитель.ограничить(НИКОГДА, оценщик.затрачено() + 20_000);
      double цена = оценщик.завершить().гладкаяЦена(вес);
      if (цена < лучшаяЦена) {
        лучшаяЦена = цена;
        лучший = путь;
      }
    }
  }
}
