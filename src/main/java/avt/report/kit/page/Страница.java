package avt.report.kit.page;

import avt.report.kit.Слова;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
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
  private final List<String> ссылки = new ArrayList<>();

  public Страница(Слова слова, String заголовок, String подзаголовок) {
    this.слова = слова;
    this.заголовок = заголовок;
    this.подзаголовок = подзаголовок;
  }

  /** Adds a section, which links can reach as {@code #якорь}. */
  public Страница раздел(String якорь, String имя, List<Фрагмент> части) {
    разделы.add(
        Фрагмент.поля(
            "id", якорь, "number", разделы.size() + 1, "name", имя, "parts", List.copyOf(части)));
    return this;
  }

  /** Links from the footer to the files beside the page, other than those in subfolders. */
  public void ссылки(List<String> файлы) {
    файлы.stream().filter(файл -> !файл.contains("/")).forEach(ссылки::add);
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
                ссылки,
                "menu",
                разделы.size() > 2,
                "footer",
                слова.текст("page.footer"))
            .toString());
  }
}
