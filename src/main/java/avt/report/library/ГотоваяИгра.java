package avt.report.library;

import avt.report.kit.ЗаписьФайлов;
import com.google.common.base.Splitter;
import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A game that ships in the jar.
 *
 * @param папка the folder of its resources
 * @param файлы the names of its files
 * @param описания one line, by language
 */
public record ГотоваяИгра(
    String имя, String папка, List<String> файлы, Map<String, String> описания) {
  private static final String БИБЛИОТЕКА = "/avt/library/";
  private static final String ЗАГОТОВКИ = "/avt/init/";
  private static final List<String> СХЕМЫ = List.of("game.schema.json", "study.schema.json");

  /** The real games. */
  public static List<ГотоваяИгра> все() throws IOException {
    return прочитать(БИБЛИОТЕКА + "index.txt")
        .lines()
        .filter(строка -> !строка.startsWith("#"))
        .map(Splitter.on('|').trimResults()::splitToList)
        .map(
            части ->
                new ГотоваяИгра(
                    части.get(0),
                    БИБЛИОТЕКА + части.get(0) + "/",
                    Splitter.on(' ').splitToList(части.get(1)),
                    Map.of("en", части.get(2), "ru", части.get(3))))
        .toList();
  }

  /** The small game to start one's own from. */
  public static ГотоваяИгра заготовка(Locale язык) {
    return new ГотоваяИгра(
        "my-game",
        язык.getLanguage().equals("ru") ? ЗАГОТОВКИ + "ru/" : ЗАГОТОВКИ,
        List.of("game.yaml", "study.yaml"),
        Map.of());
  }

  /** Writes its files and their schemas into a folder. Overwrites nothing. */
  public void записать(Path куда) throws IOException {
    try (var запись = ЗаписьФайлов.толькоНовых()) {
      for (String файл : Iterables.concat(файлы, СХЕМЫ)) {
        String текст = прочитать((СХЕМЫ.contains(файл) ? ЗАГОТОВКИ : папка) + файл);
        запись.добавить(куда.resolve(файл), вывод -> вывод.write(текст));
      }
      запись.завершить();
    }
  }

  private static String прочитать(String путь) throws IOException {
    return Resources.toString(
        Resources.getResource(ГотоваяИгра.class, путь), StandardCharsets.UTF_8);
  }
}
