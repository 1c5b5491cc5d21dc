package avt.report.kit;

import avt.report.kit.csv.ФайлыТаблиц;
import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.Фрагмент;
import java.util.List;

/**
 * A titled table, worded once for the terminal and for a page.
 *
 * @param выравнивание a {@code <} or a {@code >} for each column
 */
public record ТаблицаОтчёта(
    String заголовок, String выравнивание, List<String> шапка, List<List<String>> строки) {
  /** The part of the dictionary that holds the headings. */
  public static final String СТОЛБЦЫ = "ledger.column";

  /** Takes the keys of the title and of the headings. */
  public static ТаблицаОтчёта из(
      Слова слова, String ключ, String выравнивание, String столбцы, List<List<String>> строки) {
    return new ТаблицаОтчёта(
        слова.текст(ключ), выравнивание, new ФайлыТаблиц(слова, СТОЛБЦЫ).шапка(столбцы), строки);
  }

  /** Writes nothing if there is no row. */
  public void на(Лист лист) {
    if (!строки.isEmpty()) {
      new Таблица(выравнивание)
          .строка(шапка)
          .строки(строки)
          .на(лист.пропуск().строка(заголовок + ":"));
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
