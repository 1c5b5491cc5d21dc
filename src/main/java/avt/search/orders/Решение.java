package avt.search.orders;

import java.util.List;

/**
 * A list of orders with what it gave.
 *
 * @param цена lower is better: the logarithm of the time, or minus that of the value. From {@link
 *     #НЕГОДНО} up, the list does not meet the request, and the excess says by how much
 */
public record Решение(List<Пункт> пункты, double цена, int шагов) {
  public static final double НЕГОДНО = 1e6;
  public static final Решение НИКАКОЕ = new Решение(List.of(), Double.POSITIVE_INFINITY, 0);

  private static final double ТОЧНОСТЬ = 1e-13;

  public boolean годно() {
    return цена < НЕГОДНО;
  }

  /** Whether a price and a length are better than this solution's. */
  public boolean хуже(double другая, int других) {
    return другая < цена - ТОЧНОСТЬ || (другая <= цена + ТОЧНОСТЬ && других < шагов);
  }

  public boolean лучше(Решение другое) {
    return другое.хуже(цена, шагов);
  }

  /** Whether it is better by its value, and not merely shorter. */
  public boolean ценнее(Решение другое) {
    return цена < другое.цена - ТОЧНОСТЬ;
  }
}
