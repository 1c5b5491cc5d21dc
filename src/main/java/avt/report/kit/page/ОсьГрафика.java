package avt.report.kit.page;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Maps values of any size to shares of a chart's side, and picks round values to label. */
record ОсьГрафика(BigDecimal от, BigDecimal до, boolean логарифм) {
  private static final MathContext ТОЧНОСТЬ = MathContext.DECIMAL64;
  private static final int ДЕЛЕНИЙ = 6;

  /** The axis that just holds some values. */
  static ОсьГрафика по(Collection<BigDecimal> значения) {
    var от = значения.stream().min(Comparator.naturalOrder()).orElse(BigDecimal.ZERO);
    var до = значения.stream().max(Comparator.naturalOrder()).orElse(BigDecimal.ONE);
    return new ОсьГрафика(
        от, до.compareTo(от) > 0 ? до : от.add(от.abs().max(BigDecimal.ONE)), false);
  }

  /** Whole powers of ten around the positive values. The rest will lie on the axis's start. */
  static ОсьГрафика логарифмическая(Collection<BigDecimal> значения) {
    var порядки =
        значения.stream()
            .filter(число -> число.signum() > 0)
            .mapToDouble(ОсьГрафика::порядок)
            .summaryStatistics();
    int от = порядки.getCount() == 0 ? 0 : (int) Math.floor(порядки.getMin());
    int до = Math.max(от + 1, (int) Math.ceil(порядки.getMax()));
    return new ОсьГрафика(
        BigDecimal.ONE.scaleByPowerOfTen(от), BigDecimal.ONE.scaleByPowerOfTen(до), true);
  }

  /** Widened to the nearest labelled values. */
  ОсьГрафика круглая() {
    return new ОсьГрафика(
        кратное(от, RoundingMode.FLOOR), кратное(до, RoundingMode.CEILING), false);
  }

  /** From 0 at the start to 1 at the end. */
  double доля(BigDecimal значение) {
    var внутри = значение.max(от).min(до);
    return логарифм
        ? (порядок(внутри) - порядок(от)) / (порядок(до) - порядок(от))
        : внутри.subtract(от).divide(до.subtract(от), ТОЧНОСТЬ).doubleValue();
  }

  List<BigDecimal> деления() {
    var деления = new ArrayList<BigDecimal>();
    if (логарифм) {
      int первый = (int) Math.round(порядок(от));
      int последний = (int) Math.round(порядок(до));
      for (int и = первый; и <= последний; и += (последний - первый + ДЕЛЕНИЙ - 1) / ДЕЛЕНИЙ) {
        деления.add(BigDecimal.ONE.scaleByPowerOfTen(и));
      }
      return деления;
    }
    for (var число = кратное(от, RoundingMode.CEILING);
        число.compareTo(до) <= 0;
        число = число.add(шаг())) {
      деления.add(число);
    }
    return деления;
  }

  /** The labels for a template; {@code вверх} if the values grow against SVG's coordinates. */
  List<Map<String, Object>> подписи(boolean вверх) {
    return деления().stream()
        .map(
            число ->
                Фрагмент.поля(
                    "at", процент(вверх ? 1 - доля(число) : доля(число)), "label", кратко(число)))
        .toList();
  }

  static String процент(double доля) {
    return BigDecimal.valueOf(Math.round(доля * 10_000), 2).stripTrailingZeros().toPlainString()
        + "%";
  }

  static String кратко(BigDecimal число) {
    var краткое = число.round(new MathContext(7)).stripTrailingZeros();
    int порядок = краткое.precision() - краткое.scale() - 1;
    return порядок >= 6 || порядок < -4
        ? краткое.scaleByPowerOfTen(-порядок).toPlainString() + "e" + порядок
        : краткое.toPlainString();
  }

  private BigDecimal кратное(BigDecimal число, RoundingMode куда) {
    return число.divide(шаг(), 0, куда).multiply(шаг());
  }

  /** 1, 2 or 5 times a power of ten. */
  private BigDecimal шаг() {
    var грубый = до.subtract(от).divide(BigDecimal.valueOf(ДЕЛЕНИЙ), ТОЧНОСТЬ);
    int порядок = грубый.precision() - грубый.scale() - 1;
    double начало = грубый.scaleByPowerOfTen(-порядок).doubleValue();
    return BigDecimal.valueOf(начало <= 1 ? 1 : начало <= 2 ? 2 : начало <= 5 ? 5 : 10)
        .scaleByPowerOfTen(порядок);
  }

  private static double порядок(BigDecimal число) {
    int целый = число.precision() - число.scale() - 1;
    return целый + Math.log10(число.round(ТОЧНОСТЬ).scaleByPowerOfTen(-целый).doubleValue());
  }
}
