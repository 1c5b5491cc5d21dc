package avt.model;

import java.util.Arrays;

/**
 * The stocks that the earlier parts of a price have claimed, so that two parts bought through
 * exchanges do not both count on the same goods. It is a stack, with a frame for each order.
 */
final class Резервы {
  private int[] величины = new int[8];
  private double[] суммы = new double[8];

  /** The claims of the innermost order stand from here to {@link #конец}. */
  int начало;

  int конец;

  double занято(int величина) {
    double всего = 0;
    for (int и = начало; и < конец; и++) {
      всего += величины[и] == величина ? суммы[и] : 0;
    }
    return всего;
  }

  void занять(int величина, double сумма) {
    if (конец == суммы.length) {
      величины = Arrays.copyOf(величины, 2 * конец);
      суммы = Arrays.copyOf(суммы, 2 * конец);
    }
    величины[конец] = величина;
    суммы[конец++] = сумма;
  }
}
