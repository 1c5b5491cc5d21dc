package avt;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * One step of a plan.
 *
 * @param действие an action's name, or {@link #ОЖИДАНИЕ}
 * @param единиц the units ordered, or the ticks waited
 * @param время when the step begins, in periods
 * @param конец when a wait ends, or when an order's gain arrives
 */
public record Ход(String действие, BigInteger единиц, BigDecimal время, BigDecimal конец) {
  /** The name of the step that lets time pass. */
  public static final String ОЖИДАНИЕ = "wait";

  /** Whether this step is a wait. */
  public boolean ожидание() {
    return действие.equals(ОЖИДАНИЕ);
  }

  /** A step to replay, whose times are not known yet. */
  public static Ход из(String действие, long единиц) {
    return new Ход(действие, BigInteger.valueOf(единиц), BigDecimal.ZERO, BigDecimal.ZERO);
  }
}
