package avt.report.design;

import avt.report.kit.ФорматИгры;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.stream.IntStream;

/** The unit of real time in which a chart shows periods. */
record ЕдиницаОси(String имя, BigDecimal вПериоде) {
  private static final int МИНУТА = 60;
  private static final int ЧАС = 60 * МИНУТА;
  private static final int СУТКИ = 24 * ЧАС;

  /** The largest of which a span has at least three. */
  static ЕдиницаОси для(ФорматИгры формат, BigDecimal периодов) {
    BigDecimal период = формат.паспорт().секундВПериоде();
    double треть = периодов.multiply(период).doubleValue() / 3;
    int секунд = IntStream.of(СУТКИ, ЧАС, МИНУТА).filter(она -> она <= треть).findFirst().orElse(1);
    return new ЕдиницаОси(
        формат.слова().текст("design.axis." + секунд),
        период.divide(BigDecimal.valueOf(секунд), MathContext.DECIMAL64));
  }

  BigDecimal из(BigDecimal периодов) {
    return периодов.multiply(вПериоде);
  }
}
