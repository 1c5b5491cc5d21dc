package avt.formula;

import java.util.List;

/**
 * An entry of {@code define}: one formula with its parameters, or a table of formulas.
 *
 * @param строки the table's rows, or the single body
 */
public record Определение(
    String имя, List<String> параметры, List<Формула> строки, boolean таблица) {
  public Определение {
    параметры = List.copyOf(параметры);
    строки = List.copyOf(строки);
  }

  public int числоАргументов() {
    return таблица ? 1 : параметры.size();
  }

  Формула строка(Дробь индекс) {
    if (!индекс.целая()) {
      throw new ОшибкаСчёта("formula.index_not_whole", имя, индекс.кратко());
    }
    if (индекс.знак() < 0 || индекс.вЦелое() >= строки.size()) {
      throw new ОшибкаСчёта("formula.index_out_of_range", имя, индекс.кратко(), строки.size() - 1);
    }
    return строки.get((int) индекс.вЦелое());
  }
}
