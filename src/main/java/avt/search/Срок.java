package avt.search;

import java.time.Duration;
import java.util.Optional;

/**
 * How long a search may go on.
 *
 * @param время by the clock
 * @param работа in each searcher's units of work, which gives the same result on every run
 */
public record Срок(Optional<Duration> время, long работа) {
  public static Срок поЧасам(Duration время) {
    return new Срок(Optional.of(время), Long.MAX_VALUE);
  }

  public static Срок поРаботе(long работа) {
    return new Срок(Optional.empty(), работа);
  }
}
