package avt.cli;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.ListResourceBundle;
import java.util.Locale;
import java.util.Properties;
import picocli.CommandLine;

/** The words of {@code --help}: the shared file, with the command's own file on top. */
final class Справка extends ListResourceBundle {
  private final Properties строки = new Properties();

  private Справка(Locale язык, Collection<String> команды) {
    for (String код : List.of("en", язык.getLanguage())) {
      дочитать("help_" + код);
      команды.forEach(команда -> дочитать("help-" + команда + "_" + код));
    }
  }

  static String текст(CommandLine корень, CommandLine команда, Locale язык) {
    корень.setResourceBundle(new Справка(язык, корень.getSubcommands().keySet()));
    return команда.setUsageHelpLongOptionsMaxWidth(30).getUsageMessage(CommandLine.Help.Ansi.OFF);
  }

  private void дочитать(String имя) {
    try (var поток = Справка.class.getResourceAsStream("/avt/message/" + имя + ".properties")) {
      if (поток != null) {
        строки.load(new InputStreamReader(поток, StandardCharsets.UTF_8));
      }
    } catch (IOException ошибка) {
      throw new UncheckedIOException(ошибка);
    }
  }

  @Override
  protected Object[][] getContents() {
    return строки.entrySet().stream()
        .map(строка -> new Object[] {строка.getKey(), строка.getValue()})
        .toArray(Object[][]::new);
  }
}
