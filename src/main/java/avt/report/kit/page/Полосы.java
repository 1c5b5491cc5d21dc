package avt.report.kit.page;

import static avt.report.kit.page.Фрагмент.поля;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Horizontal bars on one axis: a bar chart, or a timeline with several spans to a row. */
public final class Полосы {
  /**
   * A span of a row.
   *
   * @param надпись written on the span, as far as it fits
   * @param подсказка shown on hover
   */
  public record Отрезок(BigDecimal от, BigDecimal до, int цвет, String надпись, String подсказка) {}

  private record Строка(String имя, String итог, List<Отрезок> отрезки, List<Отрезок> тонкие) {}

  private final String имяОси;
  private final List<Строка> строки = new ArrayList<>();

  public Полосы(String имяОси) {
    this.имяОси = имяОси;
  }

  /** Adds a bar from 0, with its value in words. */
  public Полосы столбик(String имя, BigDecimal значение, String итог, int цвет) {
    return строка(
        имя,
        итог,
        List.of(
            new Отрезок(
                значение.min(BigDecimal.ZERO), значение.max(BigDecimal.ZERO), цвет, "", итог)),
        List.of());
  }

  /**
   * Adds a row with its name on the left, a summary on the right, and a thin lane below if wanted.
   */
  public Полосы строка(String имя, String итог, List<Отрезок> отрезки, List<Отрезок> тонкие) {
    строки.add(new Строка(имя, итог, List.copyOf(отрезки), List.copyOf(тонкие)));
    return this;
  }

  public Фрагмент нарисовать() {
    var ось =
        ОсьГрафика.по(
            строки.stream()
                .flatMap(
                    строка -> Stream.concat(строка.отрезки().stream(), строка.тонкие().stream()))
                .flatMap(отрезок -> Stream.of(отрезок.от(), отрезок.до()))
                .toList());
    return Фрагмент.из(
        "bars",
        "axis",
        имяОси,
        "ticks",
        ось.подписи(false),
        "rows",
        строки.stream()
            .map(
                строка ->
                    поля(
                        "name",
                        строка.имя(),
                        "total",
                        строка.итог(),
                        "height",
                        строка.тонкие().isEmpty() ? 24 : 37,
                        "spans",
                        отрезки(строка.отрезки(), ось),
                        "thin",
                        отрезки(строка.тонкие(), ось)))
            .toList());
  }

  private static List<Map<String, Object>> отрезки(List<Отрезок> отрезки, ОсьГрафика ось) {
    return отрезки.stream()
        .map(
            отрезок ->
                поля(
                    "x",
                    ОсьГрафика.процент(ось.доля(отрезок.от())),
                    "width",
                    ОсьГрафика.процент(ось.доля(отрезок.до()) - ось.доля(отрезок.от())),
                    "colour",
                    Вёрстка.цвет(отрезок.цвет()),
                    "label",
                    отрезок.надпись(),
                    "hint",
                    отрезок.подсказка()))
        .toList();
  }
}
