package avt.message;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Words messages from the property files beside it. English stands in for a missing language.
 *
 * <p>{@code {0}} is an argument, and <code>{0:такт|такта|тактов}</code> is the one of three Russian
 * forms that agrees with it.
 */
final class Словарь {
  private static final Map<String, Properties> ФАЙЛЫ = new ConcurrentHashMap<>();

  private Словарь() {}

  static boolean знает(String ключ) {
    return файл(ключ, Locale.ENGLISH).containsKey(ключ);
  }

  static String текст(Сообщение сообщение, Locale язык) {
    String ключ = сообщение.ключ();
    String шаблон = файл(ключ, язык).getProperty(ключ);
    if (шаблон == null) {
      шаблон = файл(ключ, Locale.ENGLISH).getProperty(ключ.replaceFirst("\\.few$", ".many"));
    }
    if (шаблон == null) {
      throw new IllegalArgumentException("no wording for " + ключ);
    }
    // One pass, so that braces in a user's text are never taken for a placeholder.
    var текст = new StringBuilder();
    for (int и = 0; и < шаблон.length(); и++) {
      if (шаблон.charAt(и) == '{'
          && шаблон.startsWith("}", и + 2)
          && Character.isDigit(шаблон.charAt(и + 1))) {
        текст.append(аргумент(сообщение.аргументы().get(шаблон.charAt(и + 1) - '0'), язык));
        и += 2;
      } else if (шаблон.charAt(и) == '{'
          && шаблон.startsWith(":", и + 2)
          && Character.isDigit(шаблон.charAt(и + 1))) {
        int конец = шаблон.indexOf('}', и);
        String число = аргумент(сообщение.аргументы().get(шаблон.charAt(и + 1) - '0'), язык);
        текст.append(форма(шаблон.substring(и + 3, конец).split("\\|", -1), число, язык));
        и = конец;
      } else {
        текст.append(шаблон.charAt(и));
      }
    }
    return текст.toString();
  }

  private static String форма(String[] формы, String число, Locale язык) {
    // A fraction takes the same form as 2 does.
    var форма =
        число.matches("-?\\d++")
            ? Множественность.для(
                new BigInteger(число.substring(Math.max(0, число.length() - 2))), язык)
            : Множественность.НЕСКОЛЬКО;
    return switch (форма) {
      case ОДИН -> формы[0];
      case НЕСКОЛЬКО -> формы[1];
      case МНОГО -> формы[2];
    };
  }

  private static String аргумент(Object аргумент, Locale язык) {
    if (аргумент instanceof Сообщение сообщение) {
      return текст(сообщение, язык);
    }
    if (аргумент instanceof List<?> список) {
      var текст = new StringJoiner(", ");
      for (Object элемент : список) {
        текст.add(аргумент(элемент, язык));
      }
      return текст.toString();
    }
    return аргумент.toString();
  }

  private static Properties файл(String ключ, Locale язык) {
    String имя = ключ.substring(0, ключ.indexOf('.')) + "_" + язык.getLanguage() + ".properties";
    return ФАЙЛЫ.computeIfAbsent(имя, Словарь::прочитать);
  }

  private static Properties прочитать(String имя) {
    var строки = new Properties();
    try (var поток = Словарь.class.getResourceAsStream(имя)) {
      if (поток != null) {
        строки.load(new InputStreamReader(поток, StandardCharsets.UTF_8));
      }
    } catch (IOException ошибка) {
      throw new UncheckedIOException(ошибка);
    }
    return строки;
  }
}
