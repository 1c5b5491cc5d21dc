package avt.cli;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/**
 * A game that ships in the jar.
 *
 * @param файлы the names of its files
 * @param описания one line, by language
 */
record ГотоваяИгра(String имя, List<String> файлы, Map<String, String> описания) {
  private static final String ПАПКА = "/avt/library/";

  static List<ГотоваяИгра> все() throws IOException {
    return прочитать("index.txt")
        .lines()
        .filter(строка -> !строка.startsWith("#"))
        .map(Splitter.on('|').trimResults()::splitToList)
        .map(
            части ->
                new ГотоваяИгра(
                    части.get(0),
                    Splitter.on(' ').splitToList(части.get(1)),
                    Map.of("en", части.get(2), "ru", части.get(3))))
        .toList();
  }

  String текст(String файл) throws IOException {
    return прочитать(имя + "/" + файл);
  }

  private static String прочитать(String путь) throws IOException {
    return Resources.toString(
        Resources.getResource(ГотоваяИгра.class, ПАПКА + путь), StandardCharsets.UTF_8);
  }
}
