package avt;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;

/**
 * One step of a plan.
 *
 * @param действие an action's name, or {@link #ОЖИДАНИЕ}
 * @param единиц the units ordered, or the ticks waited
 * @param время when the step begins, in periods
 * @param конец when a wait ends, or when an order's gain arrives
 * @param отлучки if the game is closed during a wait, the ticks of each absence in it. A negative
 *     number stands for so many ticks with the game open
 */
public record Ход(
    String действие,
    BigInteger единиц,
    BigDecimal время,
    BigDecimal конец,
    List<BigInteger> отлучки) {
  public Ход {
    отлучки = List.copyOf(отлучки);
  }

  /** A step with the game open. */
  public Ход(String действие, BigInteger единиц, BigDecimal время, BigDecimal конец) {
    this(действие, единиц, время, конец, List.of());
  }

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
