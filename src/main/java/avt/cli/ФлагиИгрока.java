package avt.cli;

import avt.Настройки;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say when the player is there, and what they keep to. */
final class ФлагиИгрока {
  private static final Pattern ВСЕГДА = Pattern.compile("(.*\\S)\\h+always\\h*", Pattern.DOTALL);

  @Option(names = "--check-in", paramLabel = "TIME|HH:MM,...", order = 22)
  private @Nullable String заходы;

  @Option(names = "--stay", paramLabel = "TIME", order = 23)
  private @Nullable String визит;

  @Option(names = "--sleep", paramLabel = "FROM-TO", order = 24)
  private @Nullable String сон;

  @Option(names = "--keep-open", order = 25)
  private boolean открыта;

  @Option(names = "--require", paramLabel = "TERM", order = 26)
  private List<String> условия = new ArrayList<>();

  @Option(names = "--without", paramLabel = "ACTION", order = 27)
  private List<String> запреты = new ArrayList<>();

  /** The values of {@code --require} that are no standing conditions. */
  List<String> вехи() {
    return условия.stream().filter(условие -> !ВСЕГДА.matcher(условие).matches()).toList();
  }

  Настройки настройки() {
    Настройки настройки = заходы == null ? Настройки.ОБЫЧНЫЕ : Настройки.ОБЫЧНЫЕ.сЗаходами(заходы);
    настройки = визит == null ? настройки : настройки.сВизитом(визит);
    настройки = сон == null ? настройки : настройки.соСном(сон);
    for (String условие : условия) {
      Matcher части = ВСЕГДА.matcher(условие);
      настройки = части.matches() ? настройки.сУсловием(части.group(1)) : настройки;
    }
    for (String действие : запреты) {
      настройки = настройки.безДействия(действие);
    }
    return открыта ? настройки.неЗакрывая() : настройки;
  }
}
