package avt.message;

import static org.assertj.core.api.Assertions.assertThat;

import avt.report.kit.Слова;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every bundle, present or future, to its twin in the other language. */
class СловарьТест {
  private static final Path ПАПКА = Path.of("src/main/resources/avt/message");
  private static final Pattern АРГУМЕНТ = Pattern.compile("\\{\\d}");
  private static final Pattern ФОРМЫ = Pattern.compile("\\{\\d:([^}]*)}");

  static List<String> словари() throws IOException {
    try (var файлы = Files.list(ПАПКА)) {
      return файлы
          .map(файл -> файл.getFileName().toString().replaceFirst("_[a-z]+\\.properties$", ""))
          .distinct()
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("словари")
  void уОбоихЯзыковОдниКлючи(String имя) throws IOException {
    var английский = прочитать(имя, "en").keySet();
    var нужные = new TreeSet<>(английский);
    var русский = прочитать(имя, "ru").keySet();
    for (String ключ : английский) {
      String несколько = ключ.replaceFirst("\\.many$", ".few");
      if (ключ.contains(".count.") || русский.contains(несколько)) {
        нужные.add(несколько);
      }
    }
    assertThat(русский).as("%s_ru", имя).containsExactlyInAnyOrderElementsOf(нужные);
  }

  @ParameterizedTest
  @MethodSource("словари")
  void уОбоихЯзыковОдниАргументы(String имя) throws IOException {
    var английский = прочитать(имя, "en");
    прочитать(имя, "ru")
        .forEach(
            (ключ, текст) -> {
              String образец =
                  английский.getOrDefault(
                      ключ, английский.getOrDefault(ключ.replaceFirst("\\.few$", ".many"), ""));
              assertThat(аргументы(текст)).as(ключ).isEqualTo(аргументы(образец));
              ФОРМЫ
                  .matcher(текст)
                  .results()
                  .forEach(
                      формы -> assertThat(формы.group(1).split("\\|", -1)).as(ключ).hasSize(3));
            });
  }

  @ParameterizedTest
  @CsvSource({
    "0,шагов",
    "1,шаг",
    "2,шага",
    "4,шага",
    "5,шагов",
    "11,шагов",
    "14,шагов",
    "21,шаг",
    "22,шага",
    "100,шагов",
    "111,шагов",
    "1001,шаг"
  })
  void словоСогласуетсяСЧислом(long число, String слово) {
    var русский = Locale.forLanguageTag("ru");
    assertThat(Сообщение.из("tactics.too_many_steps", число).текст(русский))
        .isEqualTo("за " + число + " " + слово);
    assertThat(new Слова(русский).счёт("step", число)).isEqualTo(число + " " + слово);
    assertThat(new Слова(Locale.ENGLISH).счёт("report.count.step", число))
        .isEqualTo(число + (число == 1 ? " step" : " steps"));
  }

  private static List<String> аргументы(String текст) {
    return АРГУМЕНТ
        .matcher(текст)
        .results()
        .map(находка -> находка.group())
        .distinct()
        .sorted()
        .toList();
  }

  private static Map<String, String> прочитать(String имя, String язык) throws IOException {
    var файл = ПАПКА.resolve(имя + "_" + язык + ".properties");
    assertThat(файл).exists();
    var строки = new Properties();
    try (var чтение = Files.newBufferedReader(файл)) {
      строки.load(чтение);
    }
    var словарь = new TreeMap<String, String>();
    строки.stringPropertyNames().forEach(ключ -> словарь.put(ключ, строки.getProperty(ключ)));
    return словарь;
  }
}
