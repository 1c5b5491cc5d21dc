package avt.input.tables;

import avt.message.Место;
import java.util.List;
import java.util.Map;

/**
 * An entry of {@code tables}, in one form however it was saved.
 *
 * @param столбцы in lower case, with {@code _} for whatever cannot be in a name. The first one's
 *     cells name the rows
 */
public record ТаблицаДанных(Место место, List<String> столбцы, List<Строка> строки) {
  /** A row, with a cell for every column. */
  public record Строка(Место место, Map<String, Ячейка> ячейки) {}

  /**
   * A cell.
   *
   * @param текст empty; a number as a formula writes it; a real time in seconds, as {@code 260s};
   *     or any other text, trimmed
   */
  public record Ячейка(Место место, String текст) {}

  public ТаблицаДанных {
    столбцы = List.copyOf(столбцы);
    строки = List.copyOf(строки);
  }
}
