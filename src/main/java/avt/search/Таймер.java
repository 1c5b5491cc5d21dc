package avt.search;

import com.google.common.collect.Comparators;
import java.time.Duration;

/** A real-time limit that is running. */
public final class Таймер {
  /** Keeps any limit countable in nanoseconds. */
  private static final Duration НАИБОЛЬШИЙ = Duration.ofDays(36_500);

  /** A search counts its limit in whole milliseconds, so it may end that much early. */
  private static final Duration ТОЧНОСТЬ = Duration.ofMillis(1);

  private final long начат = System.nanoTime();
  private final Duration лимит;

  private Таймер(Duration лимит) {
    this.лимит = лимит;
  }

  public static Таймер на(Duration лимит) {
    return new Таймер(Comparators.min(лимит, НАИБОЛЬШИЙ));
  }

  /** The counted work that should fit a limit, with several searchers sharing the cores. */
  public static long работа(Duration лимит) {
    return Comparators.min(лимит, НАИБОЛЬШИЙ).toMillis() / 2;
  }

  public Duration осталось() {
    return Comparators.max(Duration.ZERO, лимит.minusNanos(System.nanoTime() - начат));
  }

  public boolean истёк() {
    return осталось().compareTo(ТОЧНОСТЬ) <= 0;
  }

  /** The share of the limit that has passed. */
  public double доля() {
    return 1 - (double) осталось().toNanos() / Math.max(1, лимит.toNanos());
  }
}
