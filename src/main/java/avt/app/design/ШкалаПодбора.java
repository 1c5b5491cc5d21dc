package avt.app.design;

import avt.input.ЧтениеОси;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values that tuning may try: a range's steps, or else round numbers. */
record ШкалаПодбора(BigDecimal от, BigDecimal до, Optional<BigDecimal> шаг) {
  /** Two values that differ by less than this share are not told apart. */
  private static final double РАЗРЕШЕНИЕ = 1e-6;

  private static final int ЗНАКОВ = 3;
  private static final int ПРЕДЕЛ_ЗНАКОВ = 15;

  /** The last value is the last step that fits. */
  ШкалаПодбора {
    if (шаг.isPresent()) {
      до = до.subtract(до.subtract(от).remainder(шаг.get()));
    }
  }

  /** So many values inside the range, evenly spread. */
  List<BigDecimal> внутри(int сколько) {
    return IntStream.rangeClosed(1, сколько)
        .mapToObj(и -> между(от, до, и / (сколько + 1.0)))
        .flatMap(Optional::stream)
        .distinct()
        .toList();
  }

  /**
   * A value at about some share of the way between two others, and strictly between them; empty if
   * there is none. Between ends that are far apart in ratio, the way is logarithmic.
   */
  Optional<BigDecimal> между(BigDecimal левое, BigDecimal правое, double доля) {
    BigDecimal ширина = правое.subtract(левое);
    BigDecimal масштаб =
        до.subtract(от)
            .min(
                левое
                    .abs()
                    .max(правое.abs())
                    .max(
                        от.signum() > 0
                            ? от
                            : до.subtract(от).multiply(BigDecimal.valueOf(РАЗРЕШЕНИЕ))));
    BigDecimal точно =
        широко(левое, правое)
            ? левое.multiply(BigDecimal.valueOf(Math.pow(отношение(левое, правое), доля)))
            : левое.add(ширина.multiply(BigDecimal.valueOf(доля)));
    Stream<BigDecimal> круглые;
    if (шаг.isPresent()) {
      BigDecimal ближайшее =
          от.add(точно.subtract(от).divide(шаг.get(), 0, RoundingMode.HALF_UP).multiply(шаг.get()));
      круглые = Stream.of(ближайшее.max(левое.add(шаг.get())).min(правое.subtract(шаг.get())));
    } else if (ширина.compareTo(масштаб.multiply(BigDecimal.valueOf(РАЗРЕШЕНИЕ))) < 0) {
      круглые = Stream.of();
    } else {
      круглые =
          IntStream.rangeClosed(ЗНАКОВ, ПРЕДЕЛ_ЗНАКОВ)
              .mapToObj(знаков -> точно.round(new MathContext(знаков)))
              .filter(оно -> оно.subtract(точно).abs().compareTo(ширина.movePointLeft(1)) <= 0);
    }
    return круглые
        .filter(оно -> оно.compareTo(левое) > 0 && оно.compareTo(правое) < 0)
        .findFirst()
        .map(ЧтениеОси::безНулей);
  }

  static boolean широко(BigDecimal левое, BigDecimal правое) {
    return левое.signum() > 0
        && отношение(левое, правое) > 20
        && Double.isFinite(отношение(левое, правое));
  }

  private static double отношение(BigDecimal левое, BigDecimal правое) {
    return правое.divide(левое, MathContext.DECIMAL64).doubleValue();
  }
}
