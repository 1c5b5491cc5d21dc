package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ЯзыкТест {
  @TempDir Path папка;

  @ParameterizedTest
  @CsvSource({
    ",LANG=ru_RU.UTF-8,en,ru",
    ",LANG=ru_RU.UTF-8 LC_MESSAGES=en_GB,en,en",
    ",LC_ALL=ru_RU LC_MESSAGES=en_GB,en,ru",
    ",LC_ALL= LANG=ru_RU,en,ru",
    ",LANG=de_DE LANGUAGE=uk:ru:en,en,ru",
    ",LANG=ru_RU LANGUAGE=en,en,en",
    ",LANG=C.UTF-8 LANGUAGE=ru,ru,en",
    ",LANG=de_DE,ru,en",
    ",TERM=xterm,ru,ru",
    "ru_RU.KOI8-R,LC_ALL=C.UTF-8,en,ru",
    "'',LC_ALL=C.UTF-8,en,en"
  })
  void языкСледуетЗаЛокалью(String переданная, String переменные, String уМашины, String язык) {
    var среда = new HashMap<String, String>();
    for (String пара : переменные.split(" ", -1)) {
      среда.put(пара.split("=", 2)[0], пара.split("=", 2)[1]);
    }
    assertThat(ВыборЯзыка.поЛокали(переданная, среда, Locale.forLanguageTag(уМашины)).getLanguage())
        .isEqualTo(язык);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"--lang ru check --help", "check --lang=ru --help", "check --help --lang RU"})
  void флагСтоитГдеУгодно(String строка) {
    assertThat(Прогон.из((Object[]) строка.split(" ", -1)).вывод())
        .startsWith("Вызов: avt check")
        .contains("Примеры:");
  }

  @Test
  void ошибкиВызоваПереведены() {
    assertThat(Прогон.из("compare", "x", "--horizn", "8", "--lang", "ru").ошибки())
        .contains("ошибка: `avt compare` не принимает `--horizn`");
    assertThat(Прогон.из("compare", "x", "--no-cache=1", "--lang", "ru").ошибки())
        .contains("`--no-cache` не принимает значения");
    var чужой = Прогон.из("check", "x", "--lang", "de");
    assertThat(чужой.код()).isEqualTo(2);
    assertThat(чужой.ошибки()).contains("there is no language `de`");
  }

  @Test
  void жалобыРазборщиковПереведены() throws IOException {
    var игра = Files.writeString(папка.resolve("игра.yaml"), "start: {a: 1]\n");
    assertThat(Прогон.из("check", игра, "--lang", "ru").ошибки())
        .contains("здесь нужна запятая или `}`");
    var план = Files.writeString(папка.resolve("план.json"), "[{\"action\" \"wait\"}]");
    assertThat(Прогон.из("replay", "scenarios/colony.yaml", план, "--lang", "ru").ошибки())
        .contains("здесь нужно двоеточие");
  }

  @Test
  void русскаяЗаготовкаДаётТотЖеОтвет() {
    Прогон.из("init", папка.resolve("en"));
    Прогон.из("init", папка.resolve("ru"), "--lang", "ru");
    var английский = Прогон.из("compare", папка.resolve("en/study.yaml"), "--format", "json");
    var русский =
        Прогон.из("compare", папка.resolve("ru/study.yaml"), "--format", "json", "--lang", "ru");
    assertThat(русский.поле("scenarios", 0, "final_time"))
        .isEqualTo(английский.поле("scenarios", 0, "final_time"));
    assertThat(русский.поле("hypotheses", 0, "verdict"))
        .isEqualTo(английский.поле("hypotheses", 0, "verdict"));
    assertThat(Прогон.из("compare", папка.resolve("ru/study.yaml"), "--lang", "ru").слитно())
        .contains("Побеждает «расширение", "расширение правильная");
  }
}
