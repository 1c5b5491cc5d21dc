package avt;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * The check-ins of a comparison, and what they cost.
 *
 * @param интервал the time between check-ins, in periods; a day, if they go by the clock
 * @param сон the hours with none, as they were given
 * @param безПауз the winner for a player who never pauses, at the same moment; empty if there is
 *     none
 * @param цена how much worse the winner's first criterion is with the pauses
 * @param часы the player's hours in words, where the interval and the sleep do not say it all
 */
public record Паузы(
    BigDecimal интервал,
    Optional<String> сон,
    Optional<Образец> безПауз,
    Optional<BigDecimal> цена,
    List<Пояснение> часы) {
  public Паузы {
    часы = List.copyOf(часы);
  }

  /** Even check-ins, with no stay. */
  public Паузы(
      BigDecimal интервал,
      Optional<String> сон,
      Optional<Образец> безПауз,
      Optional<BigDecimal> цена) {
    this(интервал, сон, безПауз, цена, List.of());
  }

  /** A scenario, its first criterion, and the length of its plan. */
  public record Образец(String имя, BigDecimal оценка, int шагов) {}
}
