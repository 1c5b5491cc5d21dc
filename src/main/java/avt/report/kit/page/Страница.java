package avt.report.kit.page;

import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.ОшибкаЗаписи;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One HTML file with no script and no outside resource: a title and numbered sections. */
public final class Страница {
  /** The page's name in a report's folder. */
  public static final String ФАЙЛ = "index.html";

  private final Слова слова;
  private final String заголовок;
  private final String подзаголовок;
  private final List<Map<String, Object>> разделы = new ArrayList<>();
  private final Map<String, ЗаписьФайлов.Содержание> файлы = new LinkedHashMap<>();
  private boolean соСсылками = true;

  public Страница(Слова слова, String заголовок, String подзаголовок) {
    this.слова = слова;
    this.заголовок = заголовок;
    this.подзаголовок = подзаголовок;
  }

  /** A page under the game's title, with the topic below it, or else under the topic alone. */
  public static Страница наТему(ФорматИгры формат, String тема) {
    return new Страница(
        формат.слова(),
        формат.заголовок().orElse(тема),
        формат.заголовок().isPresent() ? тема : "");
  }

  /** Adds a section, which links can reach as {@code #якорь}. */
  public Страница раздел(String якорь, String имя, List<Фрагмент> части) {
    разделы.add(
        Фрагмент.поля(
            "id", якорь, "number", разделы.size() + 1, "name", имя, "parts", List.copyOf(части)));
    return this;
  }

  /** Adds files to go beside the page. The footer links to those that are in no subfolder. */
  public Страница приложить(Map<String, ЗаписьФайлов.Содержание> новые) {
    файлы.putAll(новые);
    return this;
  }

  /** Leaves the links out of the footer. */
  public Страница безСсылок() {
    соСсылками = false;
    return this;
  }

  /** Drafts the page and the files beside it. */
  public void записать(ЗаписьФайлов запись, Path папка) throws ОшибкаЗаписи {
    for (var файл : файлы.entrySet()) {
      запись.добавить(папка.resolve(файл.getKey()), файл.getValue());
    }
    запись.добавить(папка.resolve(ФАЙЛ), this::написать);
  }

  public void написать(Writer вывод) throws IOException {
    вывод.write(
        Фрагмент.из(
                "page",
                "lang",
                слова.язык().getLanguage(),
                "title",
                заголовок,
                "subtitle",
                подзаголовок,
                "sections",
                разделы,
                "files",
                файлы.keySet().stream().filter(файл -> соСсылками && !файл.contains("/")).toList(),
                "menu",
                разделы.size() > 2,
                "footer",
                слова.текст("page.footer"))
            .toString());
  }

  /** The sections alone, to be set in another page that has the same style sheet. */
  public String разделы() {
    return Фрагмент.из("sections", "sections", разделы).toString();
  }
}
