package avt.cli;

import avt.Поручение;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --time-limit}, for the commands that search. */
final class ФлагЛимита {
  @Option(names = "--time-limit", paramLabel = "TIME", order = 31)
  private @Nullable String лимит;

  boolean задан() {
    return лимит != null;
  }

  Duration время() {
    return лимит == null ? Поручение.ОБЫЧНЫЙ_ЛИМИТ : Поручение.прочитатьЛимит(лимит);
  }
}
