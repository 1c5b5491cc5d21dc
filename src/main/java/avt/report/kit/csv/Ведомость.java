package avt.report.kit.csv;

import avt.document.УправляющиеЗнаки;
import avt.report.kit.ЗаписьФайлов;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/**
 * A CSV file for Excel: UTF-8 with a byte order mark, and CRLF. A language with a decimal comma
 * gets semicolons between cells, as its Excel expects. No text can become a formula.
 */
public final class Ведомость {
  private final CSVPrinter печать;
  private final boolean сЗапятой;
  private final Pattern началоФормулы;

  private Ведомость(Writer вывод, Locale язык) throws IOException {
    сЗапятой = DecimalFormatSymbols.getInstance(язык).getDecimalSeparator() == ',';
    печать =
        new CSVPrinter(вывод, CSVFormat.EXCEL.builder().setDelimiter(сЗапятой ? ';' : ',').get());
    // An Excel of another region splits at the other separator, and then ignores our quotes.
    началоФормулы =
        Pattern.compile(
            "^(?=[\\s\\p{Z}]*+[-=+@])|(?<=[\\t\\n" + (сЗапятой ? ',' : ';') + "])(?=\"*+[-=+@])");
  }

  /**
   * A file with a row of headings. A {@link Number} stays a number, an empty {@link Optional} is a
   * blank, and all else is text.
   */
  public static ЗаписьФайлов.Содержание файл(
      Locale язык, List<String> заголовки, Iterable<? extends List<?>> строки) {
    return вывод -> {
      вывод.write('\uFEFF');
      var ведомость = new Ведомость(вывод, язык);
      ведомость.строка(заголовки);
      for (List<?> строка : строки) {
        ведомость.строка(строка);
      }
    };
  }

  private void строка(List<?> ячейки) throws IOException {
    печать.printRecord(ячейки.stream().map(this::ячейка).toList());
  }

  private String ячейка(Object значение) {
    if (значение instanceof Optional<?> возможно) {
      return возможно.map(this::ячейка).orElse("");
    }
    if (значение instanceof Number число) {
      String запись = new BigDecimal(число.toString()).stripTrailingZeros().toPlainString();
      return сЗапятой ? запись.replace('.', ',') : запись;
    }
    return началоФормулы.matcher(УправляющиеЗнаки.показать(значение.toString())).replaceAll("'");
  }
}
