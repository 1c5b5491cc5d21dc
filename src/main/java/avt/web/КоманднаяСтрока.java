package avt.web;

import avt.report.kit.Терминал;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The command that gives a view's answer, quoted for a shell. */
final class КоманднаяСтрока {
  private final Поля вопрос;
  private final List<String> слова = new ArrayList<>();

  КоманднаяСтрока(Поля вопрос, String команда, String файл, String... ещё) {
    this.вопрос = вопрос;
    // A first `-` would be read as a flag, and `@` as a file of arguments.
    слова.addAll(List.of("avt", команда, файл.matches("(?s)[-@].*") ? "./" + файл : файл));
    слова.addAll(List.of(ещё));
  }

  КоманднаяСтрока флаг(String имя, String значение) {
    слова.addAll(
        значение.matches("(?s)[-@].*")
            ? List.of("--" + имя + "=" + значение)
            : List.of("--" + имя, значение));
    return this;
  }

  /** Adds those of the question's fields that are filled in. */
  КоманднаяСтрока изВопроса(String... имена) {
    for (String имя : имена) {
      вопрос.введено(имя).ifPresent(значение -> флаг(имя, значение));
    }
    return this;
  }

  КоманднаяСтрока сЧасамиИгрока() {
    return изВопроса("horizon", "check-in", "sleep", "stay");
  }

  КоманднаяСтрока сПоиском() {
    return изВопроса("until", "maximize").сЧасамиИгрока().изВопроса("time-limit");
  }

  @Override
  public String toString() {
    return слова.stream().map(КоманднаяСтрока::вКавычках).collect(Collectors.joining(" "));
  }

  /** Double quotes also serve on Windows, so they are used wherever they are safe. */
  private static String вКавычках(String исходное) {
    String слово = Терминал.обезвредить(исходное);
    if (слово.matches("[\\p{L}\\d_./:=,+-]+")) {
      return слово;
    }
    return CharMatcher.anyOf("\"$`\\!").matchesNoneOf(слово)
        ? '"' + слово + '"'
        : "'" + слово.replace("'", "'\\''") + "'";
  }
}
