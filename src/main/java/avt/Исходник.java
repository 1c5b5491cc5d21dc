package avt;

import avt.document.Документ;
import avt.document.Источник;
import avt.formula.Имена;
import avt.input.tables.РазметкаТаблиц;
import avt.message.Место;
import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.List;

/** What an editor needs of a file. The file need not be a game that loads. */
public final class Исходник {
  /**
   * A table as it is written, with its header and any title.
   *
   * @param разделитель what separates its cells; empty for a workbook
   */
  public record Таблица(String имя, String разделитель, List<List<Ячейка>> ряды) {
    public Таблица {
      ряды = ряды.stream().map(List::copyOf).toList();
    }
  }

  /**
   * One cell.
   *
   * @param строка from 1; 0 in a workbook
   * @param столбец from 1
   * @param запись its text in the file, with any quotes
   */
  public record Ячейка(String значение, int строка, int столбец, String запись) {}

  private Исходник() {}

  /** The text that places refer to: decoded, with composed letters and plain line ends. */
  public static String текст(String имя, byte[] байты) {
    return Модель.сОтказом(() -> Источник.из(имя, байты).текст());
  }

  /** The tables that a game or a study holds as blocks of text. */
  public static List<Таблица> таблицыИгры(Path файл, Хранилище хранилище) {
    return Модель.сОтказом(
        () ->
            РазметкаТаблиц.вДокументе(
                    Документ.прочитать(
                        хранилище::открыть, файл, Место.целиком(файл.toString()), повторы -> {}))
                .stream()
                .map(Исходник::выдать)
                .toList());
  }

  /** The table in a CSV file, or in a workbook of one sheet. */
  public static Таблица таблица(Path файл, Хранилище хранилище) {
    return Модель.сОтказом(() -> выдать(РазметкаТаблиц.вФайле(хранилище::открыть, файл)));
  }

  /** The words and functions of the core formula language, sorted. */
  public static List<String> словаФормул() {
    return Имена.встроенные();
  }

  private static Таблица выдать(РазметкаТаблиц.Размеченная таблица) {
    return new Таблица(
        таблица.имя(),
        таблица.разделитель(),
        Lists.transform(
            таблица.ряды(),
            ряд ->
                Lists.transform(
                    ряд,
                    она ->
                        new Ячейка(
                            она.значение(),
                            она.место().строка(),
                            она.место().столбец(),
                            она.запись()))));
  }
}
