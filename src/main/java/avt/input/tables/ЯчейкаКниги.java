package avt.input.tables;

import avt.message.Место;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;

/** Turns what a workbook stores in a cell back into what was typed. */
final class ЯчейкаКниги {
  /** A spreadsheet keeps 15 digits; the rest is the noise of a double. */
  private static final MathContext ТОЧНОСТЬ = new MathContext(15);

  private static final BigDecimal СЕКУНД_В_СУТКАХ = BigDecimal.valueOf(86_400);
  private static final Pattern ОШИБКА = Pattern.compile("#(N/A|[A-Z/0]+[!?])");

  /** The parts of a number format that are not codes: text, padding, colours and locales. */
  private static final Pattern НЕ_КОДЫ =
      Pattern.compile("\"[^\"]*+\"|[\\\\_*].|\\[(?![hms]++])[^\\]]*+]|general");

  private ЯчейкаКниги() {}

  static Клетка прочитать(Cell ячейка, Место место) {
    if (ячейка.getValue() instanceof BigDecimal число) {
      String формат = Objects.requireNonNullElse(ячейка.getDataFormatString(), "");
      // Through a double, which bounds the exponent.
      var хранимое = new BigDecimal(Double.toString(число.doubleValue()));
      return число(
          хранимое, НЕ_КОДЫ.matcher(формат.toLowerCase(Locale.ROOT)).replaceAll(""), место);
    }
    if (ячейка.getValue() instanceof Boolean истина) {
      return Клетка.написанная(место, истина ? "TRUE" : "FALSE");
    }
    String текст = ячейка.getText();
    boolean формула = ячейка.getType() == CellType.FORMULA;
    if (ячейка.getType() == CellType.ERROR || (формула && ОШИБКА.matcher(текст).matches())) {
      return Клетка.негодная(место, текст, "tables.cell_error");
    }
    // The library shows empty text and a formula that was never worked out alike.
    if (формула && текст.isEmpty() && !String.valueOf(ячейка.getFormula()).contains("\"\"")) {
      return Клетка.негодная(место, "=" + ячейка.getFormula(), "tables.no_value");
    }
    return Клетка.написанная(место, текст);
  }

  private static Клетка число(BigDecimal число, String коды, Место место) {
    boolean время = коды.contains("h") || коды.contains("s") || коды.contains("[m");
    if (коды.contains("y") || (!время && (коды.contains("d") || коды.contains("m")))) {
      return Клетка.негодная(место, коды, "tables.date");
    }
    if (!время) {
      boolean целое = число.stripTrailingZeros().scale() <= 0 && число.abs().doubleValue() < 0x1p53;
      return Клетка.готовая(место, ДесятичныйЗнак.записать(целое ? число : число.round(ТОЧНОСТЬ)));
    }
    BigDecimal секунд = число.multiply(СЕКУНД_В_СУТКАХ).setScale(3, RoundingMode.HALF_UP);
    if (коды.contains("h") && коды.contains("m") && !коды.contains("s")) {
      // A spreadsheet takes a typed 4:20 for hours and minutes, whatever was meant.
      long минут = секунд.longValue() / 60;
      String вид = String.format(Locale.ROOT, "%d:%02d", минут / 60, минут % 60);
      return Клетка.негодная(место, вид, "tables.short_time");
    }
    return Клетка.готовая(место, ДесятичныйЗнак.записать(секунд) + "s");
  }
}
