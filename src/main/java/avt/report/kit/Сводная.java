package avt.report.kit;

import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.Фрагмент;
import java.util.List;
import java.util.stream.Stream;

/**
 * A titled table, worded once for the terminal and for a page.
 *
 * @param выравнивание a {@code <} or a {@code >} for each column
 */
public record Сводная(
    String заголовок, String выравнивание, List<String> шапка, List<List<String>> строки) {
  /** Takes the keys of the title and, under {@code ledger.column}, of the headings. */
  public static Сводная из(
      Слова слова, String ключ, String выравнивание, String столбцы, List<List<String>> строки) {
    return new Сводная(слова.текст(ключ), выравнивание, шапка(слова, столбцы), строки);
  }

  /** The headings for some columns, named with spaces between them. */
  public static List<String> шапка(Слова слова, String столбцы) {
    return Stream.of(столбцы.split(" ")).map(имя -> слова.текст("ledger.column." + имя)).toList();
  }

  /** Writes nothing if there is no row. */
  public void на(Лист лист) {
    if (!строки.isEmpty()) {
      var таблица = new Таблица(выравнивание).строка(шапка);
      строки.forEach(таблица::строка);
      таблица.на(лист.пропуск().строка(заголовок + ":"));
    }
  }

  public Фрагмент таблица() {
    return Вёрстка.таблица(выравнивание, шапка, строки);
  }

  /** The title and the table, or nothing if there is no row. */
  public List<Фрагмент> части() {
    return строки.isEmpty() ? List.of() : List.of(Вёрстка.заголовок(заголовок), таблица());
  }
}
