package avt.web;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The files that the workbench shows. A game is known by its keys, so a broken one still opens. */
enum ВидФайла {
  ИГРА("game"),
  ИССЛЕДОВАНИЕ("study"),
  ТАБЛИЦА("table"),
  КНИГА("workbook");

  private static final String КЛЮЧ = "(?im)(?:^[ '\"]{0,2}|[{,]\\s{0,80}\")";
  private static final Pattern ДОКУМЕНТ = Pattern.compile("(?is).*\\.(ya?ml|json)");
  private static final Pattern ПРАВИЛА =
      Pattern.compile(
          КЛЮЧ
              + "(actions|production|start|define|tables|events|network|cohorts)['\"]? *: *([{#&]|$)|^extends *:");
  private static final Pattern СТРАТЕГИИ =
      Pattern.compile("(?im)^game *:|" + КЛЮЧ + "(stages|scenarios)['\"]? *:");
  private static final Pattern ССЫЛКА = Pattern.compile(КЛЮЧ + "game['\"]? *:");

  final String код;

  ВидФайла(String код) {
    this.код = код;
  }

  /** Whether a game may name such a file. */
  static boolean допустим(String имя) {
    return имя.matches("(?is).*\\.(ya?ml|json|csv|tsv|txt|md|xls[xm])");
  }

  /** The text is asked for only where the name does not tell. */
  static Optional<ВидФайла> определить(String имя, Supplier<String> содержимое) {
    if (имя.matches("(?is).*\\.[ct]sv")) {
      return Optional.of(ТАБЛИЦА);
    }
    if (имя.matches("(?is).*\\.xls[xm]")) {
      return Optional.of(КНИГА);
    }
    if (!ДОКУМЕНТ.matcher(имя).matches() || имя.endsWith(".schema.json")) {
      return Optional.empty();
    }
    String текст = содержимое.get();
    if (ССЫЛКА.matcher(текст).find() && СТРАТЕГИИ.matcher(текст).find()) {
      return Optional.of(ИССЛЕДОВАНИЕ);
    }
    return текст.isBlank() || ПРАВИЛА.matcher(текст).find() ? Optional.of(ИГРА) : Optional.empty();
  }

  boolean загружается() {
    return this == ИГРА || this == ИССЛЕДОВАНИЕ;
  }
}
