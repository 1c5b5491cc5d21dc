package avt.rules;

import avt.formula.Дробь;
import avt.formula.Формула;
import java.util.List;
import java.util.Optional;

/**
 * How the quantity at a position grows by itself: a rate a period, and perhaps a cap.
 *
 * @param дно the lowest level to which a negative rate takes it: 0 without {@code debt}, and empty
 *     if the debt is unlimited
 */
public record Производство(
    int величина, Формула скорость, Optional<Формула> потолок, Optional<Дробь> дно) {
  /** Whether the stock may be below 0. */
  public boolean сДолгом() {
    return дно.isEmpty() || !дно.get().ноль();
  }

  /** The lowest level of any quantity, produced or not. */
  public static Optional<Дробь> дно(List<Производство> производства, int величина) {
    for (Производство производство : производства) {
      if (производство.величина == величина) {
        return производство.дно;
      }
    }
    return Optional.of(Дробь.НОЛЬ);
  }
}
