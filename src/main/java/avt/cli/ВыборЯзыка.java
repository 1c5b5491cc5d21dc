package avt.cli;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses the language before the command line is parsed, so that its errors are in it too. */
final class ВыборЯзыка {
  static final String ФЛАГ = "--lang";
  private static final Locale РУССКИЙ = Locale.forLanguageTag("ru");

  private ВыборЯзыка() {}

  /** The language of the last {@code --lang} that names one. */
  static Optional<Locale> поФлагу(String... аргументы) {
    Optional<Locale> язык = Optional.empty();
    for (int и = 0; и < аргументы.length && !аргументы[и].equals("--"); и++) {
      String значение = "";
      if (аргументы[и].startsWith(ФЛАГ + "=")) {
        значение = аргументы[и].substring(ФЛАГ.length() + 1);
      } else if (аргументы[и].equals(ФЛАГ) && и + 1 < аргументы.length) {
        значение = аргументы[и + 1];
      }
      var названный = поИмени(значение);
      язык = названный.isPresent() ? названный : язык;
    }
    return язык;
  }

  /** Reads {@code ru}, and a locale's name such as {@code ru_RU.UTF-8}. */
  static Optional<Locale> поИмени(String имя) {
    return switch (основа(имя)) {
      case "en" -> Optional.of(Locale.ENGLISH);
      case "ru" -> Optional.of(РУССКИЙ);
      default -> Optional.empty();
    };
  }

  /** The launcher replaces LC_ALL, and passes the user's locale in a property. */
  static Locale системный() {
    return поЛокали(System.getProperty("avt.locale"), System.getenv(), Locale.getDefault());
  }

  /** As gettext chooses. Where no variable names a locale, as on Windows, Java's own decides. */
  static Locale поЛокали(@Nullable String переданная, Map<String, String> среда, Locale уМашины) {
    String локаль =
        переданная != null
            ? переданная
            : Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                .map(имя -> среда.getOrDefault(имя, ""))
                .filter(значение -> !значение.isEmpty())
                .findFirst()
                .orElse("");
    if (локаль.isEmpty()) {
      return поИмени(уМашины.getLanguage()).orElse(Locale.ENGLISH);
    }
    if (Set.of("c", "posix").contains(основа(локаль))) {
      return Locale.ENGLISH;
    }
    return Arrays.stream((среда.getOrDefault("LANGUAGE", "") + ":" + локаль).split(":", -1))
        .flatMap(имя -> поИмени(имя).stream())
        .findFirst()
        .orElse(Locale.ENGLISH);
  }

  private static String основа(String имя) {
    int конец = 0;
    while (конец < имя.length() && "_-.@".indexOf(имя.charAt(конец)) < 0) {
      конец++;
    }
    return имя.substring(0, конец).toLowerCase(Locale.ROOT);
  }
}
