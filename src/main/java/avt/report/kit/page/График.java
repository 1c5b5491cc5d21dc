package avt.report.kit.page;

import static avt.report.kit.page.Фрагмент.поля;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A chart of series over two numeric axes. Positions are percentages, so it fits any width while
 * its text keeps its size. The first series is drawn on top.
 */
public final class График {
  /** The side of the square in which lines are drawn, and so their resolution. */
  private static final int СТОРОНА = 1000;

  /** How a series joins its points. */
  public enum Вид {
    ЛИНИЯ,
    СТУПЕНИ,
    ТОЧКИ,
    ЗАЛИВКА
  }

  /** A place on the chart. */
  public record Точка(BigDecimal х, BigDecimal у) {}

  private record Ряд(String имя, int цвет, Вид вид, List<Точка> точки) {}

  private record Отметка(Точка точка, String знак, String текст) {}

  private final String имяХ;
  private final String имяУ;
  private final List<Ряд> ряды = new ArrayList<>();
  private final List<Отметка> отметки = new ArrayList<>();
  private final List<BigDecimal> охват = new ArrayList<>();
  private boolean логарифм;
  private boolean отНуля;
  private boolean малый;
  private boolean безЛегенды;

  /** Takes the names of the horizontal and the vertical axis. */
  public График(String имяХ, String имяУ) {
    this.имяХ = имяХ;
    this.имяУ = имяУ;
  }

  /**
   * Adds a series, with its points from left to right. One with no name stays out of the legend.
   */
  public График ряд(String имя, int цвет, Вид вид, List<Точка> точки) {
    ряды.add(new Ряд(имя, цвет, вид, List.copyOf(точки)));
    return this;
  }

  /** Rings a point, with up to two characters inside and a text on hover. */
  public График отметка(Точка точка, String знак, String текст) {
    отметки.add(new Отметка(точка, знак, текст));
    return this;
  }

  /** Makes the horizontal axis include some values, whether or not a series reaches them. */
  public График вместить(List<BigDecimal> значения) {
    охват.addAll(значения);
    return this;
  }

  /** Makes the vertical axis logarithmic. */
  public График логарифмический() {
    логарифм = true;
    return this;
  }

  /** Makes the vertical axis include 0. */
  public График отНуля() {
    отНуля = true;
    return this;
  }

  /** Halves the height, for use in {@link Вёрстка#рядом}. */
  public График малый() {
    малый = true;
    return this;
  }

  /** Leaves the legend to the page, for charts that share one. */
  public График безЛегенды() {
    безЛегенды = true;
    return this;
  }

  public Фрагмент нарисовать() {
    var все =
        Stream.concat(
                ряды.stream().flatMap(ряд -> ряд.точки().stream()),
                отметки.stream().map(Отметка::точка))
            .toList();
    var осьХ = ОсьГрафика.по(Stream.concat(все.stream().map(Точка::х), охват.stream()).toList());
    var высоты =
        Stream.concat(
                все.stream().map(Точка::у), отНуля ? Stream.of(BigDecimal.ZERO) : Stream.empty())
            .toList();
    var осьУ = логарифм ? ОсьГрафика.логарифмическая(высоты) : ОсьГрафика.по(высоты).круглая();
    var линии = new ArrayList<Map<String, Object>>();
    var точки = new ArrayList<Map<String, Object>>();
    var цвета = new LinkedHashMap<String, Integer>();
    ряды.stream()
        .filter(ряд -> !ряд.имя().isEmpty())
        .forEach(ряд -> цвета.putIfAbsent(ряд.имя(), ряд.цвет()));
    for (var ряд : Lists.reverse(ряды)) {
      String цвет = Вёрстка.цвет(ряд.цвет());
      if (ряд.вид() == Вид.ТОЧКИ || ряд.точки().size() == 1) {
        ряд.точки()
            .forEach(
                точка ->
                    точки.add(
                        место(
                            точка,
                            осьХ,
                            осьУ,
                            "colour",
                            цвет,
                            "hint",
                            ряд.имя()
                                + " ("
                                + ОсьГрафика.кратко(точка.х())
                                + "; "
                                + ОсьГрафика.кратко(точка.у())
                                + ")")));
      } else if (!ряд.точки().isEmpty()) {
        линии.add(
            поля(
                "colour",
                цвет,
                "name",
                ряд.имя(),
                "path",
                путь(ряд, осьХ, осьУ),
                "area",
                ряд.вид() == Вид.ЗАЛИВКА,
                "left",
                Math.round(осьХ.доля(ряд.точки().get(0).х()) * СТОРОНА)));
      }
    }
    return Фрагмент.из(
        "chart",
        "xName",
        имяХ,
        "yName",
        имяУ,
        "small",
        малый,
        "margin",
        осьУ.деления().stream().mapToInt(число -> ОсьГрафика.кратко(число).length()).max().orElse(1)
            + 2,
        "xTicks",
        осьХ.подписи(false),
        "yTicks",
        осьУ.подписи(true),
        "lines",
        линии,
        "dots",
        точки,
        "marks",
        отметки.stream()
            .map(
                отметка ->
                    место(
                        отметка.точка(),
                        осьХ,
                        осьУ,
                        "sign",
                        отметка.знак(),
                        "hint",
                        отметка.текст()))
            .toList(),
        "legend",
        цвета.isEmpty() || безЛегенды ? List.of() : List.of(Вёрстка.легенда(цвета)));
  }

  private static Map<String, Object> место(
      Точка точка, ОсьГрафика осьХ, ОсьГрафика осьУ, Object... пары) {
    var место = поля(пары);
    место.putAll(
        поля(
            "x",
            ОсьГрафика.процент(осьХ.доля(точка.х())),
            "y",
            ОсьГрафика.процент(1 - осьУ.доля(точка.у()))));
    return место;
  }

  /** Of the points in one column only the first, the extremes and the last can be seen. */
  private static String путь(Ряд ряд, ОсьГрафика осьХ, ОсьГрафика осьУ) {
    var столбцы = new LinkedHashMap<Long, List<Long>>();
    for (var точка : ряд.точки()) {
      столбцы
          .computeIfAbsent(Math.round(осьХ.доля(точка.х()) * СТОРОНА), новый -> new ArrayList<>())
          .add(Math.round((1 - осьУ.доля(точка.у())) * СТОРОНА));
    }
    var путь = new StringBuilder();
    столбцы.forEach(
        (х, высоты) -> {
          long у = высоты.get(0);
          путь.append(
                  путь.isEmpty()
                      ? "M" + х + " "
                      : ряд.вид() == Вид.СТУПЕНИ ? "H" + х + "V" : "L" + х + " ")
              .append(у);
          for (long другая :
              List.of(
                  Collections.min(высоты), Collections.max(высоты), Iterables.getLast(высоты))) {
            путь.append(другая == у ? "" : "V" + другая);
            у = другая;
          }
        });

    return путь.toString();
  }
}
