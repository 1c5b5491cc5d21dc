package avt.search.bounds;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Интервалы;
import avt.model.Округление;
import avt.model.Оператор;
import avt.model.Терм;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The least and the most that each unit of one action can cost and give, in any plan. Units are
 * numbered from 0 at the start of the request. Where an action raises a level that its own formulas
 * read, the unit's number tells that level. Rows are worked out as they are asked for.
 */
public final class Единицы {
  /** One last row stands for all the units from this one on. */
  static final int ПРЕДЕЛ_СТРОК = 4096;

  /** A slot that each unit raises by so much, and whether nothing else raises it. */
  private record Уровень(int ячейка, double прибавка, double начало, boolean свой, boolean сразу) {}

  public final Оператор оператор;

  /** The most units in any plan. */
  public final double предел;

  /** The most units that can be under way at once. */
  final double одновременно;

  /** The first unit that the last row stands for. */
  public final int строк;

  private final СвойстваЗадачи свойства;
  private final Интервалы пределы;
  private final List<Уровень> уровни = new ArrayList<>();

  /** For each amount, its least and its greatest total for so many units. */
  private final double[][] наименьшие;

  private final double[][] наибольшие;
  private double[] задержки = new double[4];
  private int готово;

  /** The action is the only supplier of the slots that a test accepts. */
  Единицы(СвойстваЗадачи свойства, Оператор оператор, IntPredicate один) {
    this.свойства = свойства;
    this.оператор = оператор;
    пределы = свойства.пределы;
    double было = Округление.снизу(свойства.модель.начало().счёт(оператор.действие));
    double лимит = оператор.лимит == null ? НИКОГДА : пределы.наибольшее(оператор.лимит);
    if (оператор.счёт() >= 0) {
      уровни.add(new Уровень(оператор.счёт(), 1, было, true, true));
    }
    for (int и = оператор.конецЗатрат; и < оператор.конецВыручки; и++) {
      int что = оператор.величины[и];
      double прибавка = пределы.наименьшее(оператор.суммы[и]);
      if (!свойства.убывает.get(что) && прибавка >= 1) {
        double начало = Округление.сверху(свойства.модель.начало().сЗаказами()[что]);
        boolean ровно = пределы.до(оператор.суммы[и]) == Math.floor(прибавка);
        уровни.add(new Уровень(что, Math.floor(прибавка), начало, ровно && один.test(что), false));
      }
    }
    одновременно = одновременно();
    уровни.removeIf(
        уровень ->
            оператор.термы.stream()
                .noneMatch(терм -> терм != оператор.лимит && терм.читает(уровень.ячейка)));
    предел = Math.min(Math.max(0, Math.floor(лимит) - было), поУсловию());
    строк = уровни.isEmpty() ? 0 : (int) Math.min(предел, ПРЕДЕЛ_СТРОК);
    наименьшие = new double[оператор.конецВыручки][4];
    наибольшие = new double[оператор.конецВыручки][4];
  }

  /** The first unit from which on the action's condition cannot hold, as in {@code level < 20}. */
  private double поУсловию() {
    Терм требует = оператор.требует;
    int можно = -1;
    int нельзя = ПРЕДЕЛ_СТРОК + 1;
    while (требует != null && !уровни.isEmpty() && нельзя - можно > 1) {
      int единица = нельзя > ПРЕДЕЛ_СТРОК ? ПРЕДЕЛ_СТРОК : (можно + нельзя) / 2;
      сузить(свойства.черновик, единица, false);
      можно = свойства.черновик.возможно(требует) ? единица : можно;
      нельзя = можно == единица ? нельзя : единица;
      расширить(свойства.черновик);
    }
    return нельзя > ПРЕДЕЛ_СТРОК ? НИКОГДА : нельзя;
  }

  private double одновременно() {
    double единиц = НИКОГДА;
    for (int и = оператор.конецЦены; и < оператор.конецЗатрат; и++) {
      double наШтуку = пределы.наименьшее(оператор.суммы[и]);
      if (свойства.толькоОтЗаказов(оператор.величины[и]) && наШтуку > 0) {
        double всего = пределы.верх[оператор.величины[и]];
        единиц = Math.min(единиц, Math.floor(Округление.частное(всего, наШтуку)));
      }
    }
    Терм требует = оператор.требует;
    for (int и = оператор.конецЗатрат; требует != null && и < оператор.конецВыручки; и++) {
      int ячейка = оператор.ожидается(и);
      if (ячейка >= 0 && пределы.наименьшее(оператор.суммы[и]) >= 1) {
        double было = пределы.низ[ячейка];
        пределы.низ[ячейка] = 1;
        единиц = пределы.возможно(требует) ? единиц : 1;
        пределы.низ[ячейка] = было;
      }
    }
    return оператор.мгновенный() ? 1 : Math.max(1, единиц);
  }

  /** Narrows the ranges of all worlds to those that order a unit, or else it or any later one. */
  void сузить(Интервалы куда, double единица, boolean ровно) {
    for (Уровень уровень : уровни) {
      double пришло = уровень.сразу ? единица : Math.max(0, единица - одновременно + 1);
      double низ = пределы.низ[уровень.ячейка] + уровень.прибавка * пришло;
      double верх = уровень.начало + уровень.прибавка * единица;
      if (верх < Округление.ПРЕДЕЛ_ЦЕЛЫХ) {
        куда.низ[уровень.ячейка] = низ;
        куда.верх[уровень.ячейка] = ровно && уровень.свой ? верх : пределы.верх[уровень.ячейка];
      }
    }
  }

  /** Undoes a narrowing. */
  void расширить(Интервалы куда) {
    for (Уровень уровень : уровни) {
      куда.низ[уровень.ячейка] = пределы.низ[уровень.ячейка];
      куда.верх[уровень.ячейка] = пределы.верх[уровень.ячейка];
    }
  }

  /** The least that the first so many units take or give in all; infinite if they cannot be. */
  public double неМеньше(int сумма, double единиц) {
    return всего(наименьшие, сумма, единиц);
  }

  public double неБольше(int сумма, double единиц) {
    return всего(наибольшие, сумма, единиц);
  }

  /** The least that one unit takes or gives. */
  double заЕдиницу(int сумма, double единица) {
    int строка = (int) Math.min(единица, строк);
    double всего = неМеньше(сумма, строка + 1);
    return всего == НИКОГДА ? всего : -Округление.сумма(-всего, неМеньше(сумма, строка));
  }

  /** The fewest steps that a unit, or any later one, takes. */
  public double задержка(double единица) {
    int строка = (int) Math.min(единица, строк);
    заполнить(строка);
    return задержки[строка];
  }

  /** The most units whose least total is within an amount. */
  double хватит(int сумма, double запас) {
    return внутри(наименьшие, сумма, запас);
  }

  /** The fewest units whose greatest total reaches an amount. */
  double нужно(int сумма, double сколько) {
    return сколько <= 0 ? 0 : внутри(наибольшие, сумма, сколько * (1 - 1e-13), -1) + 1;
  }

  private double внутри(double[][] итоги, int сумма, double запас) {
    return внутри(итоги, сумма, запас, 1);
  }

  /** A sign of 1 errs towards more units. */
  private double внутри(double[][] итоги, int сумма, double запас, int знак) {
    заполнить(0);
    while (готово <= строк && итоги[сумма][готово] <= запас) {
      заполнить(готово);
    }
    double[] ряд = итоги[сумма];
    int низ = 0;
    for (int верх = готово + 1; верх - низ > 1; ) {
      int середина = (низ + верх) >>> 1;
      низ = ряд[середина] <= запас ? середина : низ;
      верх = ряд[середина] <= запас ? верх : середина;
    }
    if (низ <= строк || запас == НИКОГДА) {
      return запас == НИКОГДА ? запас : низ;
    }
    double ещё = (запас - ряд[строк]) / (ряд[строк + 1] - ряд[строк]) * (1 + знак * 1e-14);
    return Double.isNaN(ещё) ? НИКОГДА : строк + Math.floor(ещё);
  }

  private double всего(double[][] итоги, int сумма, double единиц) {
    if (единиц <= строк + 1) {
      заполнить((int) единиц - 1);
      return итоги[сумма][(int) единиц];
    }
    заполнить(строк);
    double[] ряд = итоги[сумма];
    if (ряд[строк + 1] == ряд[строк] || ряд[строк + 1] == НИКОГДА) {
      return ряд[строк + 1];
    }
    int знак = итоги == наибольшие ? 1 : -1;
    double заШтуку = знак * (ряд[строк + 1] - ряд[строк]);
    return знак
        * Округление.сумма(знак * ряд[строк], Округление.произведение(заШтуку, единиц - строк));
  }

  private void заполнить(int строка) {
    if (готово <= строка) {
      Интервалы рамка = свойства.черновик;
      for (; готово <= строка; готово++) {
        добавить(рамка);
      }
      расширить(рамка);
    }
  }

  /** A lot is rounded as a whole, so only a unit that is priced alone is rounded against it. */
  private void добавить(Интервалы рамка) {
    задержки = готово + 1 < задержки.length ? задержки : Arrays.copyOf(задержки, 2 * готово + 4);
    сузить(рамка, готово, false);
    задержки[готово] = свойства.шкала.длительность(рамка.наименьшее(оператор.задержка));
    for (int и = 0; и < наименьшие.length; и++) {
      boolean затрата = и < оператор.конецЗатрат;
      // Orders that may overtake each other bring their gains in any order.
      if (затрата || одновременно == 1) {
        сузить(рамка, готово, готово < строк);
      } else {
        расширить(рамка);
      }
      double от = Math.max(0, рамка.наименьшее(оператор.суммы[и]));
      double до = Math.max(0, рамка.до(оператор.суммы[и]));
      от = !затрата ? Math.floor(от) : оператор.поштучно ? Math.ceil(от) : от;
      до = затрата ? Math.ceil(до) : оператор.поштучно ? Math.floor(до) : до;
      if (наименьшие[и].length < задержки.length) {
        наименьшие[и] = Arrays.copyOf(наименьшие[и], задержки.length);
        наибольшие[и] = Arrays.copyOf(наибольшие[и], задержки.length);
      }
      наименьшие[и][готово + 1] =
          от == НИКОГДА || наименьшие[и][готово] == НИКОГДА
              ? затрата ? НИКОГДА : наименьшие[и][готово]
              : -Округление.сумма(-наименьшие[и][готово], -от);
      наибольшие[и][готово + 1] = Округление.сумма(наибольшие[и][готово], до);
    }
  }
}
