package avt.report.kit;

import java.util.ArrayList;
import java.util.List;

/** Aligned columns. A last column that is aligned to the left wraps. */
public final class Таблица {
  private final String выравнивание;
  private final List<List<String>> строки = new ArrayList<>();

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

  public Таблица строки(List<List<String>> новые) {
    новые.forEach(this::строка);
    return this;
  }

  /** Writes the table, indented, leaving out the columns that are empty. */
  public void на(Лист лист) {
    int[] ширины = new int[выравнивание.length()];
    for (var строка : строки) {
      for (int и = 0; и < строка.size(); и++) {
        ширины[и] = Math.max(ширины[и], Терминал.ширина(строка.get(и)));
      }
    }
    for (var строка : строки) {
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
