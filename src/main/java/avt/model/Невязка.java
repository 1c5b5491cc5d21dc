package avt.model;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Операция;

/** How far a world is from a condition, or past it: what a search goes by where values tie. */
public final class Невязка {
  /** A last payout may bring far too much. A share of that tells apart the plans that end on it. */
  private static final double ВЕС_ВЫПЛАТЫ = 0.3;

  private Невязка() {}

  /** 0 for a condition that holds, and otherwise about 1 for each comparison that is far off. */
  public static double до(СкомпилированнаяФормула условие, Симулятор мир) {
    return до(условие.терм(), true, мир.ячейки());
  }

  private static double до(Терм терм, boolean истинно, double[] мир) {
    if (Арифметика.истина(терм.значение(мир)) == истинно) {
      return 0;
    }
    if (терм.это(Операция.НЕ)) {
      return до(терм.части[0], !истинно, мир);
    }
    if (терм.это(Операция.И) || терм.это(Операция.ИЛИ)) {
      double левая = до(терм.части[0], истинно, мир);
      double правая = до(терм.части[1], истинно, мир);
      return терм.это(Операция.И) == истинно ? левая + правая : Math.min(левая, правая);
    }
    if (терм.сравнение()) {
      double левое = Арифметика.порядок(терм.части[0].значение(мир));
      double правое = Арифметика.порядок(терм.части[1].значение(мир));
      double разрыв = Math.abs(левое - правое) / (1 + Math.abs(левое) + Math.abs(правое));
      return Double.isNaN(разрыв) ? 1 : 0.1 + 0.9 * разрыв;
    }
    return 1;
  }

  /**
   * The ticks that were not needed, which without payouts is a part of the last: by a stock that a
   * condition holds to a level, or else by what the last order paid.
   */
  public static double избыток(СкомпилированнаяФормула условие, Оператор последний, Симулятор мир) {
    double доля = НИКОГДА;
    for (int и = 0; и < последний.конецЦены; и++) {
      доля = Math.min(доля, избыток(последний.величины[и], 0, мир));
    }
    return доля < НИКОГДА ? доля : избыток(условие, мир);
  }

  public static double избыток(СкомпилированнаяФормула условие, Симулятор мир) {
    double доля = избыток(условие.терм(), мир);
    return доля < НИКОГДА ? доля : 0;
  }

  private static double избыток(Терм терм, Симулятор мир) {
    if (терм.это(Операция.И)) {
      return Math.min(избыток(терм.части[0], мир), избыток(терм.части[1], мир));
    }
    return терм.это(Операция.НЕ_МЕНЬШЕ)
            && терм.части[0].вид == Терм.Вид.ЯЧЕЙКА
            && терм.части[0].ячейки[0] < мир.модель.величин
        ? избыток(терм.части[0].ячейки[0], терм.части[1].значение(мир.ячейки()), мир)
        : НИКОГДА;
  }

  private static double избыток(int величина, double уровень, Симулятор мир) {
    double прирост = мир.заТакт(величина);
    double сверх = мир.ячейки()[величина] + мир.остаток(величина) - уровень;
    if (!(прирост > 0 && сверх >= 0)) {
      return НИКОГДА;
    }
    return мир.платится(величина)
        ? ВЕС_ВЫПЛАТЫ * сверх / прирост
        : сверх < прирост ? сверх / прирост : НИКОГДА;
  }
}
