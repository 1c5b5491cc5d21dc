package avt;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A request, as a result repeats it.
 *
 * @param формула what is maximised, or the condition to meet
 * @param наВремя whether the aim is the earliest time, so that values are periods
 * @param горизонт the time of the value, or the condition's deadline
 * @param условия the terms that every plan is subject to
 * @param прогонов where chance has a part, the number of seeds over which each value is the mean
 */
public record Вопрос(
    String формула,
    boolean наВремя,
    Optional<BigDecimal> горизонт,
    List<Пояснение> условия,
    OptionalInt прогонов) {
  public Вопрос {
    условия = List.copyOf(условия);
  }
}
