package avt.search.budget;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Оператор;
import avt.model.СчётчикРаботы;
import avt.model.Терм;
import avt.search.bounds.Единицы;
import avt.search.bounds.МодельЗатрат;
import avt.search.bounds.СвойстваЗадачи;
import avt.search.budget.Мажоранта.Слагаемое;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What every budget bound of a request shares: its currencies, its queues and its knapsacks. */
final class Бюджет {
  final МодельЗатрат затраты;
  final СвойстваЗадачи свойства;
  final Уровни уровни;
  final СчётчикРаботы работа;

  /** The quantities that are produced, and paid. */
  final int[] валюты;

  /** The most units of each action. */
  final int[] пределы;

  private final Предпосылки предпосылки;
  private final Мажоранта мажоранта;
  private final int[] занятые;
  private final Ресурс[] очереди;
  private final Map<List<Слагаемое>, Рюкзак> рюкзаки = new HashMap<>();

  Бюджет(МодельЗатрат затраты, СчётчикРаботы работа) {
    this.затраты = затраты;
    this.работа = работа;
    свойства = затраты.свойства;
    уровни = new Уровни(затраты);
    предпосылки = new Предпосылки(затраты);
    мажоранта = new Мажоранта(уровни, работа);
    валюты = валюты(затраты);
    пределы =
        Arrays.stream(уровни.действия)
            .mapToInt(одно -> (int) Math.min(ДиапазонЗаказов.МНОГО, одно.предел))
            .toArray();
    занятые =
        свойства.занимается.stream()
            .filter(что -> свойства.толькоОтЗаказов(что) && уровни.пределы.верх[что] < НИКОГДА)
            .toArray();
    очереди = IntStream.of(занятые).mapToObj(this::очередь).toArray(Ресурс[]::new);
  }

  static int[] валюты(МодельЗатрат затраты) {
    return затраты.свойства.производится.stream()
        .filter(что -> !затраты.свойства.задаётся.get(что))
        .filter(
            что ->
                затраты.действия.stream()
                    .anyMatch(одно -> одно.оператор.место(что, 0, одно.оператор.конецЦены) >= 0))
        .toArray();
  }

  Терм скорость(int величина) {
    return свойства.модель.притоки[свойства.модель.приток[величина]].скорость();
  }

  Рюкзак рюкзак(List<Слагаемое> сумма) {
    return рюкзаки.computeIfAbsent(
        сумма, новая -> new Рюкзак(сумма, уровни, предпосылки, мажоранта, работа));
  }

  /** With check-ins, a queue's time is counted in the check-ins at which an order is in it. */
  private Ресурс очередь(int величина) {
    double между = свойства.шкала.междуЗаходами();
    var наШтуку = new double[пределы.length];
    for (int и = 0; и < наШтуку.length; и++) {
      Оператор оператор = уровни.действия[и].оператор;
      int сумма = оператор.место(величина, оператор.конецЦены, оператор.конецЗатрат);
      наШтуку[и] = сумма < 0 ? 0 : Math.max(0, уровни.пределы.наименьшее(оператор.суммы[сумма]));
    }
    return new Ресурс(
        пределы.length,
        (действие, единиц, прежде) -> {
          double задержка = уровни.действия[действие].задержка(единиц - 1);
          double занята =
              между > 1 && задержка > 0
                  ? Math.floor((задержка - 1) / между * (1 - 1e-12)) + 1
                  : задержка;
          return наШтуку[действие] > 0 ? прежде + наШтуку[действие] * занята : 0;
        });
  }

  /** The queues that some actions use, with the time that each has had by a step. */
  List<Ресурс> очереди(int[] действия, double шагов) {
    double между = свойства.шкала.междуЗаходами();
    var нужные = new ArrayList<Ресурс>();
    for (int и = 0; и < очереди.length; и++) {
      Ресурс очередь = очереди[и];
      double время = между > 1 ? Math.floor(шагов / между * (1 + 1e-12)) + 1 : шагов;
      очередь.запас = уровни.пределы.верх[занятые[и]] * время * (1 + 1e-12);
      if (очередь.запас < НИКОГДА
          && IntStream.of(действия).anyMatch(одно -> очередь.на(одно, 1) > 0)) {
        нужные.add(очередь);
      }
    }
    return нужные;
  }

  /** The fewest steps that any of some actions takes to arrive. */
  double задержка(int[] действия) {
    return IntStream.of(действия)
        .mapToDouble(одно -> уровни.действия[одно].задержка(0))
        .min()
        .orElse(0);
  }

  /** The currencies as one, by a weight for each quantity. */
  final class Деньги {
    final double[] веса;

    /** The least that units cost, less what they give. */
    final Ресурс ресурс;

    /** All that actions which may pay for themselves can ever give. */
    final double впрок;

    /** What there is at the start, with that. */
    final double начало;

    /** The sums of rates of which one is the income, since a stock at zero loses nothing more. */
    final List<List<Слагаемое>> доходы = new ArrayList<>();

    /** The actions that income depends on. */
    final BitSet вложения = new BitSet();

    Деньги(double[] веса) {
      this.веса = веса;
      double всего = 0;
      доходы.add(List.of());
      for (int что : валюты) {
        if (веса[что] > 0) {
          всего += веса[что] * запас(что);
          var слагаемое = new Слагаемое(скорость(что), веса[что]);
          var прежние = List.copyOf(доходы);
          доходы.replaceAll(сумма -> Stream.concat(сумма.stream(), Stream.of(слагаемое)).toList());
          доходы.addAll(свойства.тает.get(что) ? прежние : List.of());
        }
      }
      доходы.removeIf(List::isEmpty);
      доходы.forEach(сумма -> IntStream.of(рюкзак(сумма).действия).forEach(вложения::set));
      впрок =
          Arrays.stream(уровни.действия)
              .filter(this::окупается)
              .mapToDouble(одно -> выручка(одно, одно.предел))
              .sum();
      начало = (всего + впрок) * (1 + 1e-13);
      ресурс =
          new Ресурс(
              пределы.length,
              (действие, единиц, прежде) -> {
                Единицы одно = уровни.действия[действие];
                return цена(одно, единиц) - (окупается(одно) ? 0 : выручка(одно, единиц));
              });
    }

    /** Whether some unit may give more money than it costs. */
    private boolean окупается(Единицы одно) {
      return выручка(одно, одно.строк + 1) > (одно.строк > 0 ? 0 : цена(одно, 1));
    }

    private double цена(Единицы одно, double единиц) {
      double всего = 0;
      for (int и = 0; и < одно.оператор.конецЦены; и++) {
        double вес = веса[одно.оператор.величины[и]];
        всего += вес > 0 ? вес * одно.неМеньше(и, единиц) : 0;
      }
      return всего * (1 - 1e-14);
    }

    private double выручка(Единицы одно, double единиц) {
      double всего = 0;
      for (int и = одно.оператор.конецЗатрат; и < одно.оператор.конецВыручки; и++) {
        double вес = веса[одно.оператор.величины[и]];
        всего += вес > 0 ? вес * одно.неБольше(и, единиц) : 0;
      }
      return всего;
    }
  }

  /**
   * A growing quantity at the start, with its remainder and all that is on its way or can return.
   */
  double запас(int величина) {
    double всего = затраты.начало[величина] + свойства.модель.начало().остаток(величина).примерно();
    for (var вклад : уровни.вклады[величина]) {
      всего += вклад.берёт(затраты.стоит(вклад.единицы(), затраты.начало), 1);
    }
    return всего * (1 + 1e-13);
  }
}
