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

  @Option(names = "--check-in", paramLabel = "TIME", order = 22)
  private @Nullable String заходы;

  @Option(names = "--sleep", paramLabel = "FROM-TO", order = 23)
  private @Nullable String сон;

  @Option(names = "--keep-open", order = 23)
  private boolean открыта;

  Настройки настройки() {
    var настройки = горизонт == null ? Настройки.ОБЫЧНЫЕ : Настройки.ОБЫЧНЫЕ.сГоризонтом(горизонт);
    настройки = заходы == null ? настройки : настройки.сЗаходами(заходы);
    настройки = сон == null ? настройки : настройки.соСном(сон);
    настройки = открыта ? настройки.неЗакрывая() : настройки;
    return безКеша ? настройки.безКеша() : настройки;
  }
}
