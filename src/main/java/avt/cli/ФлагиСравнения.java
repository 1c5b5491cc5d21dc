package avt.cli;

import avt.Настройки;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of every command that compares scenarios. */
final class ФлагиСравнения {
  @Option(names = "--horizon", paramLabel = "TIME", order = 20)
  private @Nullable String горизонт;

  @Option(names = "--no-cache", order = 21)
  private boolean безКеша;

  Настройки настройки() {
    var настройки = горизонт == null ? Настройки.ОБЫЧНЫЕ : Настройки.ОБЫЧНЫЕ.сГоризонтом(горизонт);
    return безКеша ? настройки.безКеша() : настройки;
  }
}
