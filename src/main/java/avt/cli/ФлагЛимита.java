package avt.cli;

import avt.Поручение;
import com.google.common.collect.Comparators;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --time-limit}, for the commands that search. */
final class ФлагЛимита {
  /** Left out of the limit for Java's start and for the output, but never over a tenth of it. */
  private static final Duration ЗАПАС = Duration.ofMillis(500);

  /** A limit that reading the files has used up still leaves the search a quarter of itself. */
  private static final int НАИМЕНЬШАЯ_ДОЛЯ = 4;

  private final long начата = System.nanoTime();

  @Option(names = "--time-limit", paramLabel = "TIME", order = 31)
  private @Nullable String лимит;

  boolean задан() {
    return лимит != null;
  }

  Duration время() {
    return лимит == null ? Поручение.ОБЫЧНЫЙ_ЛИМИТ : Поручение.прочитатьЛимит(лимит);
  }

  /** What the command has left for its search. */
  Duration осталось() {
    Duration всего = время();
    return Comparators.max(
        всего.dividedBy(НАИМЕНЬШАЯ_ДОЛЯ),
        всего
            .minus(Comparators.min(ЗАПАС, всего.dividedBy(10)))
            .minusNanos(System.nanoTime() - начата));
  }

  /** A request with that time, if a limit was given. */
  Поручение для(Поручение поручение) {
    return задан() ? поручение.сЛимитомВремени(осталось()) : поручение;
  }
}
