package avt.report.kit.page;

import static avt.report.kit.page.Фрагмент.поля;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The parts of a page that are not charts. */
public final class Вёрстка {
  /** The colour of what is absent, invalid or idle. Other colours are numbered from 0. */
  public static final int СЕРЫЙ = -1;

  /** A neutral colour that carries white text. */
  public static final int ТЁМНЫЙ = -2;

  private static final int ЦВЕТОВ = 10;

  private Вёрстка() {}

  /** A headline figure. */
  public record Плитка(String имя, String значение, String пояснение) {}

  public static Фрагмент абзац(String текст) {
    return Фрагмент.из("paragraph", "kind", "", "text", текст);
  }

  /** The sentence that a reader should see first. */
  private static Фрагмент главное(String текст) {
    return Фрагмент.из("paragraph", "kind", "lead", "text", текст);
  }

  /** Paragraphs, the first of which leads. More parts may be added to the list. */
  public static List<Фрагмент> ответ(List<String> абзацы) {
    var части = new ArrayList<Фрагмент>();
    абзацы.forEach(текст -> части.add(части.isEmpty() ? главное(текст) : абзац(текст)));
    return части;
  }

  public static Фрагмент примечание(String текст) {
    return Фрагмент.из("paragraph", "kind", "note", "text", текст);
  }

  public static Фрагмент заголовок(String текст) {
    return Фрагмент.из("heading", "text", текст);
  }

  public static Фрагмент список(List<String> пункты) {
    return Фрагмент.из("list", "items", пункты);
  }

  public static Фрагмент плитки(List<Плитка> плитки) {
    return Фрагмент.из(
        "tiles",
        "tiles",
        плитки.stream()
            .map(
                плитка ->
                    поля(
                        "name",
                        плитка.имя(),
                        "value",
                        плитка.значение(),
                        "note",
                        плитка.пояснение()))
            .toList());
  }

  /** Parts behind a heading that opens and closes. */
  public static Фрагмент складка(String заголовок, boolean открыта, List<Фрагмент> части) {
    return Фрагмент.из("fold", "title", заголовок, "open", открыта, "parts", части);
  }

  /** Small charts side by side, or in one column on a phone. */
  public static Фрагмент рядом(List<Фрагмент> части) {
    return Фрагмент.из("columns", "parts", части);
  }

  /**
   * A table. A cell is text, or a fragment such as a {@link #метка}.
   *
   * @param выравнивание {@code <} or {@code >} for each column
   */
  public static Фрагмент таблица(
      String выравнивание, List<String> шапка, List<? extends List<?>> строки) {
    return Фрагмент.из(
        "table",
        "head",
        ячейки(выравнивание, шапка),
        "rows",
        строки.stream().map(строка -> поля("cells", ячейки(выравнивание, строка))).toList());
  }

  /** A table whose first row is its heading. */
  public static Фрагмент таблица(String выравнивание, List<List<String>> строки) {
    return таблица(выравнивание, строки.get(0), строки.subList(1, строки.size()));
  }

  /** A name with the dot of its colour. */
  public static Фрагмент метка(String имя, int цвет) {
    return Фрагмент.из("key", "name", имя, "colour", цвет(цвет));
  }

  /** What each colour means. */
  public static Фрагмент легенда(Map<String, Integer> цвета) {
    return Фрагмент.из(
        "legend",
        "keys",
        цвета.entrySet().stream().map(пара -> метка(пара.getKey(), пара.getValue())).toList());
  }

  /** A colour's CSS class. */
  static String цвет(int номер) {
    return номер == ТЁМНЫЙ ? "dark" : номер < 0 ? "grey" : "c" + номер % ЦВЕТОВ;
  }

  private static List<Map<String, Object>> ячейки(String выравнивание, List<?> строка) {
    var ячейки = new ArrayList<Map<String, Object>>();
    for (Object ячейка : строка) {
      ячейки.add(
          поля(
              "right",
              выравнивание.charAt(ячейки.size()) == '>',
              ячейка instanceof Фрагмент ? "fragment" : "text",
              ячейка));
    }
    return ячейки;
  }
}
