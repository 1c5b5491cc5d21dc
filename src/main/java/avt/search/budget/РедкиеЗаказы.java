package avt.search.budget;

import static avt.model.Арифметика.НИКОГДА;

import java.util.Arrays;

/**
 * Under a limit on steps, the income can rise only so many times. This finds the best earnings at
 * which to raise it, by dynamic programming. The income must depend on the earnings alone.
 */
final class РедкиеЗаказы {
  /** By stretch of the curve: the earnings after which its income can be had, and that income. */
  private final double[] уровни;

  private final double[] доходы;

  /** The soonest step at which the last wait can start at those earnings. */
  private final double[] начала;

  РедкиеЗаказы(КриваяДохода кривая, int пределШагов) {
    int участков = кривая.точки.size() - 1;
    уровни = new double[участков];
    доходы = new double[участков];
    начала = new double[участков];
    double начало = кривая.точки.get(0).итоги()[0];
    for (int и = 0; и < участков; и++) {
      уровни[и] = и == 0 ? начало : Math.max(уровни[и - 1], кривая.точки.get(и).уровень());
      доходы[и] = Math.max(и == 0 ? 0 : доходы[и - 1], кривая.доход(и + 1));
    }
    Arrays.setAll(начала, и -> и == 0 ? 0 : НИКОГДА);
    for (int ожиданий = 1; ожиданий < (пределШагов + 1) / 2; ожиданий++) {
      for (int и = участков - 1; и > 0; и--) {
        начала[и] = доУровня(уровни[и], и);
      }
    }
  }

  /** The work of making one. */
  static long работа(КриваяДохода кривая, int пределШагов) {
    return (long) кривая.точки.size() * кривая.точки.size() * (пределШагов / 4);
  }

  /** The step before which the earnings are below a level that the curve reaches. */
  double доУровня(double уровень) {
    return доУровня(уровень, уровни.length) * (1 - 1e-9);
  }

  private double доУровня(double уровень, int участков) {
    double шагов = НИКОГДА;
    for (int и = 0; и < участков; и++) {
      double свои = уровень > уровни[и] ? начала[и] + (уровень - уровни[и]) / доходы[и] : начала[и];
      шагов = свои < шагов ? свои : шагов;
    }
    return шагов;
  }

  /** The most earnings by a step that the curve reaches. */
  double кШагу(double шагов) {
    double наибольшие = 0;
    for (int и = 0; и < уровни.length; и++) {
      if (начала[и] <= шагов * (1 + 1e-9)) {
        наибольшие = Math.max(наибольшие, уровни[и] + доходы[и] * (шагов * (1 + 1e-9) - начала[и]));
      }
    }
    return наибольшие;
  }
}
