package avt.report.kit;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Aligned columns. A last column that is aligned to the left wraps. */
public final class Таблица {
  /** The rows that decide which columns wrap. */
  private static final int ОБРАЗЕЦ = 300;

  private final String выравнивание;
  private final List<List<String>> строки = new ArrayList<>();
  private final ListMultimap<Integer, Map.Entry<Integer, String>> вставки =
      ArrayListMultimap.create();

  /** Takes a {@code <} or a {@code >} for each column. */
  public Таблица(String выравнивание) {
    this.выравнивание = выравнивание;
  }

  public Таблица строка(String... ячейки) {
    return строка(List.of(ячейки));
  }

  public Таблица строка(List<String> ячейки) {
    строки.add(ячейки.stream().map(Терминал::обезвредить).toList());
    return this;
  }

  /**
   * Adds a line of text that starts under a column and runs over the rest, for {@link #вШирину}.
   */
  public Таблица вставка(int столбец, String текст) {
    вставки.put(строки.size(), Map.entry(столбец, текст));
    return this;
  }

  public Таблица строки(List<List<String>> новые) {
    новые.forEach(this::строка);
    return this;
  }

  /** Writes the table, indented, leaving out the columns that are empty. */
  public void на(Лист лист) {
    на(лист, строки, ширины());
  }

  /** The same within the sheet's width: the cells of the widest columns wrap. */
  public void вШирину(Лист лист) {
    int[] ширины = ширины();
    for (int лишних = отступ(ширины, ширины.length) - 2 - Лист.ШИРИНА; лишних > 0; лишних--) {
      ширины[сузить(ширины)]--;
    }
    for (int место = 0; место <= строки.size(); место++) {
      вставки
          .get(место)
          .forEach(
              вставка ->
                  лист.абзац(" ".repeat(отступ(ширины, вставка.getKey())), вставка.getValue()));
      if (место < строки.size()) {
        List<String> строка = строки.get(место);
        List<List<String>> части =
            IntStream.range(0, строка.size())
                .mapToObj(и -> Терминал.перенести(строка.get(и), ширины[и]))
                .toList();
        на(
            лист,
            IntStream.range(0, части.stream().mapToInt(List::size).max().orElse(0))
                .mapToObj(
                    и -> части.stream().map(часть -> и < часть.size() ? часть.get(и) : "").toList())
                .toList(),
            ширины);
      }
    }
  }

  /**
   * The column that can be narrowed by wrapping the fewest cells, for its width. The first is
   * spared.
   */
  private int сузить(int[] ширины) {
    return IntStream.range(0, ширины.length)
        .filter(и -> ширины[и] > 1 && выравнивание.charAt(и) == '<')
        .boxed()
        .min(
            Comparator.comparingDouble(
                и ->
                    (1
                            + строки.stream()
                                .limit(ОБРАЗЕЦ)
                                .filter(строка -> Терминал.ширина(строка.get(и)) >= ширины[и])
                                .count())
                        / Math.pow(ширины[и] / (и == выравнивание.indexOf('<') ? 3.0 : 1), 4)))
        .orElse(0);
  }

  private static int отступ(int[] ширины, int столбец) {
    return 2
        + Arrays.stream(ширины, 0, столбец)
            .filter(ширина -> ширина > 0)
            .map(ширина -> ширина + 2)
            .sum();
  }

  private int[] ширины() {
    int[] ширины = new int[выравнивание.length()];
    for (var строка : строки) {
      for (int и = 0; и < строка.size(); и++) {
        ширины[и] = Math.max(ширины[и], Терминал.ширина(строка.get(и)));
      }
    }
    return ширины;
  }

  private void на(Лист лист, List<List<String>> какие, int[] ширины) {
    for (var строка : какие) {
      var начало = new StringBuilder("  ");
      String хвост = "";
      for (int и = 0; и < строка.size(); и++) {
        String ячейка = строка.get(и);
        boolean влево = выравнивание.charAt(и) == '<';
        if (влево && и == ширины.length - 1) {
          хвост = ячейка;
        } else if (ширины[и] > 0) {
          String поле = " ".repeat(ширины[и] - Терминал.ширина(ячейка));
          начало.append(влево ? ячейка + поле : поле + ячейка).append("  ");
        }
      }
      лист.абзац(начало.toString(), хвост);
    }
  }
}
