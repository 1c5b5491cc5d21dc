package avt.report.kit.page;

import static avt.report.kit.page.Фрагмент.поля;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A grid of coloured cells: a map of categories, or a heat map. Row 0 is at the bottom. */
public final class Сетка {
  private static final int ПОДПИСЕЙ = 6;
  private final String имяХ;
  private final String имяУ;
  private final List<String> столбцы;
  private final List<String> строки;
  private final List<Map<String, Object>> клетки = new ArrayList<>();

  /** Takes each axis's name and labels. */
  public Сетка(String имяХ, List<String> столбцы, String имяУ, List<String> строки) {
    this.имяХ = имяХ;
    this.имяУ = имяУ;
    this.столбцы = List.copyOf(столбцы);
    this.строки = List.copyOf(строки);
  }

  /** Colours a cell, with a strength from 0 to 1 and a text on hover. */
  public Сетка клетка(int столбец, int строка, int цвет, double сила, String подсказка) {
    клетки.add(
        поля(
            "x",
            столбец,
            "y",
            строки.size() - 1 - строка,
            "colour",
            Вёрстка.цвет(цвет),
            "opacity",
            ОсьГрафика.процент(сила),
            "hint",
            подсказка));
    return this;
  }

  /** Draws the grid. Put a {@link Вёрстка#легенда} after it. */
  public Фрагмент нарисовать() {
    return Фрагмент.из(
        "grid",
        "xName",
        имяХ,
        "yName",
        имяУ,
        "columns",
        столбцы.size(),
        "rows",
        строки.size(),
        "height",
        Math.min(400, 44 * строки.size()),
        "margin",
        Math.min(16, строки.stream().mapToInt(String::length).max().orElse(0) + 2),
        "xTicks",
        подписи(столбцы, false),
        "yTicks",
        подписи(строки, true),
        "cells",
        клетки);
  }

  private static List<Map<String, Object>> подписи(List<String> имена, boolean вверх) {
    var подписи = new ArrayList<Map<String, Object>>();
    for (int и = 0; и < имена.size(); и += (имена.size() + ПОДПИСЕЙ - 1) / ПОДПИСЕЙ) {
      double доля = (и + 0.5) / имена.size();
      подписи.add(поля("at", ОсьГрафика.процент(вверх ? 1 - доля : доля), "label", имена.get(и)));
    }
    return подписи;
  }
}
