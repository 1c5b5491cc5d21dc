package avt.cli;

import avt.Настройки;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags of every command that compares scenarios. */
final class ФлагиСравнения {
  @Option(names = "--horizon", paramLabel = "TIME", order = 20)
  private @Nullable String горизонт;

  @Option(names = "--no-cache", order = 21)
  private boolean безКеша;

  @Mixin private ФлагиИгрока игрок = new ФлагиИгрока();

  Настройки настройки() {
    return настройки(игрок, горизонт, безКеша);
  }

  static Настройки настройки(ФлагиИгрока игрок, @Nullable String горизонт, boolean безКеша) {
    if (!игрок.вехи().isEmpty()) {
      throw new ОшибкаВызова("schedule.only_always", игрок.вехи().get(0));
    }
    var настройки = горизонт == null ? игрок.настройки() : игрок.настройки().сГоризонтом(горизонт);
    return безКеша ? настройки.безКеша() : настройки;
  }
}
