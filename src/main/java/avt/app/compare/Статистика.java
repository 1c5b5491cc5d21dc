package avt.app.compare;

import avt.Испытания;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.descriptive.moment.StandardDeviation;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;

/** Means, intervals and percentiles of scores, which may be too large for a double. */
public final class Статистика {
  private static final double ХВОСТ = 0.025;
  private static final MathContext ТОЧНОСТЬ = new MathContext(9);

  private Статистика() {}

  static BigDecimal среднее(List<BigDecimal> числа) {
    return числа.stream()
        .reduce(BigDecimal.ZERO, BigDecimal::add)
        .divide(BigDecimal.valueOf(Math.max(1, числа.size())), 12, RoundingMode.HALF_EVEN);
  }

  /** Student's interval, and percentiles interpolated as in a spreadsheet. */
  public static Optional<Испытания.Разброс> разброс(List<BigDecimal> числа) {
    if (числа.isEmpty()) {
      return Optional.empty();
    }
    BigDecimal низ = Collections.min(числа);
    BigDecimal размах = Collections.max(числа).subtract(низ);
    double[] доли =
        числа.stream()
            .mapToDouble(
                число ->
                    размах.signum() == 0
                        ? 0
                        : число.subtract(низ).divide(размах, MathContext.DECIMAL64).doubleValue())
            .toArray();
    var мера = new Percentile().withEstimationType(Percentile.EstimationType.R_7);
    var процентили = new LinkedHashMap<Integer, BigDecimal>();
    for (int процент : List.of(5, 25, 50, 75, 95)) {
      процентили.put(процент, низ.add(часть(размах, мера.evaluate(доли, процент))));
    }
    Optional<BigDecimal> погрешность = Optional.empty();
    if (доли.length > 1) {
      double квантиль = new TDistribution(доли.length - 1).inverseCumulativeProbability(1 - ХВОСТ);
      погрешность =
          Optional.of(
              часть(
                  размах,
                  квантиль * new StandardDeviation().evaluate(доли) / Math.sqrt(доли.length)));
    }
    return Optional.of(new Испытания.Разброс(среднее(числа), погрешность, процентили));
  }

  /** Whether the mean of some differences could well be zero. */
  public static boolean околоНуля(List<BigDecimal> разницы) {
    return разброс(разницы)
        .flatMap(Испытания.Разброс::погрешность)
        .map(погрешность -> среднее(разницы).abs().compareTo(погрешность) <= 0)
        .orElse(true);
  }

  /** The sign test: whether a fair coin could well split so. */
  public static boolean поровну(int одних, int других) {
    return new BinomialDistribution(одних + других, 0.5)
            .cumulativeProbability(Math.min(одних, других))
        >= ХВОСТ;
  }

  private static BigDecimal часть(BigDecimal размах, double доля) {
    return размах.multiply(BigDecimal.valueOf(доля), ТОЧНОСТЬ);
  }
}
