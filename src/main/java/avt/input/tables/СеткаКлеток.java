package avt.input.tables;

import avt.formula.Подсказка;
import avt.message.Место;
import avt.message.Отказ;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.regex.Pattern;

/** The filled cells of a source. Finds the header among them, and the rows under it. */
final class СеткаКлеток {
  private static final int ПРЕДЕЛ_СТРОК = 10_000;
  private static final int ПРЕДЕЛ_СТОЛБЦОВ = 200;
  private static final int ПРЕДЕЛ_ЯЧЕЕК = 200_000;

  /** Room for the header and the title above it. */
  private static final int ЗАПАС_СТРОК = 100;

  private static final List<String> ИТОГИ =
      List.of("total", "totals", "grand_total", "итого", "всего");
  private static final Pattern НЕ_ИМЯ = Pattern.compile("[^\\p{L}\\p{Nd}\\p{Mn}\\p{Mc}_]+");

  /**
   * A row's filled cells, by column.
   *
   * @param ширина how many cells were written, empty ones too; 0 where a comma cannot part them
   */
  record Ряд(int номер, int ширина, NavigableMap<Integer, Клетка> клетки) {
    Клетка первая() {
      return клетки.firstEntry().getValue();
    }
  }

  private final Место место;
  private final List<Ряд> ряды = new ArrayList<>();
  private int клеток;

  СеткаКлеток(Место место) {
    this.место = место;
  }

  void добавить(Ряд ряд) {
    ряд.клетки().values().removeIf(клетка -> клетка.текст().isEmpty());
    if (!ряд.клетки().isEmpty()) {
      ряды.add(ряд);
      клеток += ряд.клетки().size();
      проверитьРазмер(
          ряды.size() - ЗАПАС_СТРОК, ряд.клетки().size(), клеток - ЗАПАС_СТРОК * ПРЕДЕЛ_СТОЛБЦОВ);
    }
  }

  /**
   * Drops what stands above the header: lines of one cell, and shorter rows that are set apart from
   * the first full row of words.
   */
  СеткаКлеток безЗаглавия() {
    int полный = ряды.stream().mapToInt(ряд -> ряд.клетки().size()).max().orElse(0);
    int шапка = первыйНеКороче(полный);
    if (шапка > 0 && сразуПодШапкой(шапка)) {
      шапка = первыйНеКороче(2);
    }
    ряды.subList(0, шапка).clear();
    return this;
  }

  private int первыйНеКороче(int длина) {
    return (int) ряды.stream().takeWhile(ряд -> ряд.клетки().size() < длина).count();
  }

  /** Whether a full row looks like data under a header that lacks a name. */
  private boolean сразуПодШапкой(int номер) {
    Ряд выше = ряды.get(номер - 1);
    Ряд ряд = ряды.get(номер);
    boolean заглавие = выше.клетки().size() == 1 || выше.первая().текст().startsWith("#");
    return (выше.номер() + 1 == ряд.номер() && !заглавие)
        || ряд.клетки().values().stream().anyMatch(клетка -> Значения.число(клетка.текст()));
  }

  /** The table whose header is the first row. */
  ТаблицаДанных таблица(Значения значения) {
    if (ряды.size() < 2) {
      throw new Отказ(место, "tables.empty");
    }
    Ряд шапка = ряды.get(0);
    List<Ряд> данные = ряды.subList(1, ряды.size());
    Map<String, Integer> столбцы = столбцы(шапка);
    проверитьРазмер(данные.size(), столбцы.size(), данные.size() * столбцы.size());
    int первый = шапка.клетки().firstKey();
    int ширина = Math.max(шапка.ширина(), данные.stream().mapToInt(Ряд::ширина).min().orElse(0));
    for (Ряд ряд : данные) {
      проверить(ряд, шапка, ширина);
      ряд.клетки().tailMap(первый, false).values().forEach(значения::учесть);
    }
    Клетка последняя = данные.get(данные.size() - 1).первая();
    if (ИТОГИ.contains(имя(последняя))) {
      throw new Отказ(последняя.место(), "tables.total", Подсказка.цитата(последняя.текст()));
    }
    var строки = new ArrayList<ТаблицаДанных.Строка>();
    for (Ряд ряд : данные) {
      var пустая = Клетка.готовая(ряд.первая().место(), "");
      var ячейки = new LinkedHashMap<String, ТаблицаДанных.Ячейка>();
      столбцы.forEach(
          (имя, номер) ->
              ячейки.put(
                  имя, значения.ячейка(ряд.клетки().getOrDefault(номер, пустая), номер == первый)));
      строки.add(new ТаблицаДанных.Строка(пустая.место(), Collections.unmodifiableMap(ячейки)));
    }
    значения.предъявитьОшибки();
    return new ТаблицаДанных(место, List.copyOf(столбцы.keySet()), строки);
  }

  private static void проверить(Ряд ряд, Ряд шапка, int ширина) {
    ряд.клетки()
        .forEach(
            (номер, клетка) -> {
              if (!шапка.клетки().containsKey(номер)) {
                throw new Отказ(
                    клетка.место(), "tables.no_column", Подсказка.цитата(клетка.текст()));
              }
            });
    if (ряд.ширина() > ширина) {
      throw new Отказ(ряд.первая().место(), "tables.row_length", ряд.ширина(), шапка.ширина());
    }
    if (!ряд.клетки().containsKey(шапка.клетки().firstKey())) {
      throw new Отказ(ряд.первая().место(), "tables.no_name", имя(шапка.первая()));
    }
  }

  private static Map<String, Integer> столбцы(Ряд шапка) {
    var столбцы = new LinkedHashMap<String, Integer>();
    шапка
        .клетки()
        .forEach(
            (номер, клетка) -> {
              if (клетка.готова() || Значения.число(клетка.текст())) {
                throw new Отказ(
                    клетка.место(), "tables.no_header", Подсказка.цитата(клетка.текст()));
              }
              if (столбцы.put(имя(клетка), номер) != null) {
                throw new Отказ(
                    клетка.место(), "tables.repeated_column", Подсказка.цитата(имя(клетка)));
              }
            });
    return столбцы;
  }

  /** {@code Cost (gold)} is {@code cost_gold}. */
  static String имя(Клетка клетка) {
    String слова = НЕ_ИМЯ.matcher(клетка.текст().toLowerCase(Locale.ROOT)).replaceAll(" ");
    String имя = CharMatcher.is(' ').trimAndCollapseFrom(слова, '_');
    return имя.isEmpty() || Character.isDigit(имя.charAt(0)) ? "_" + имя : имя;
  }

  private void проверитьРазмер(int строк, int столбцов, int ячеек) {
    if (строк > ПРЕДЕЛ_СТРОК) {
      throw new Отказ(место, "tables.too_many_rows", ПРЕДЕЛ_СТРОК);
    }
    if (столбцов > ПРЕДЕЛ_СТОЛБЦОВ) {
      throw new Отказ(место, "tables.too_many_columns", ПРЕДЕЛ_СТОЛБЦОВ);
    }
    if (ячеек > ПРЕДЕЛ_ЯЧЕЕК) {
      throw new Отказ(место, "tables.too_many_cells", ПРЕДЕЛ_ЯЧЕЕК);
    }
  }

  List<Ряд> ряды() {
    return ряды;
  }
}
