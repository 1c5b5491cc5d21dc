package avt.search.heuristic;

import avt.formula.Дробь;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Rounding that forgives the error of doubles, and a scale on which any exact number fits. */
final class Округление {
  private static final int БИТ_В_МАШИННОМ = 1000;

  private Округление() {}

  static double допуск(double число) {
    return 1e-9 + 4e-15 * Math.abs(число);
  }

  static double вниз(double число) {
    double целое = Math.rint(число);
    return целое - число > допуск(число) ? целое - 1 : целое;
  }

  static double вверх(double число) {
    double целое = Math.rint(число);
    return число - целое > допуск(число) ? целое + 1 : целое;
  }

  /** The logarithm of one plus the size, with the number's sign. */
  static double порядок(double число) {
    return Math.copySign(StrictMath.log1p(Math.abs(число)), число);
  }

  static double порядок(Дробь число) {
    if (число.длина() < БИТ_В_МАШИННОМ || Double.isFinite(число.примерно())) {
      return порядок(число.примерно());
    }
    BigInteger целое = число.вниз().числитель().abs();
    int сдвиг = Math.max(0, целое.bitLength() - Long.SIZE);
    return число.знак()
        * (StrictMath.log(целое.shiftRight(сдвиг).doubleValue()) + сдвиг * StrictMath.log(2));
  }

  /** A finite whole double, exactly. */
  static Дробь точно(double целое) {
    return целое < 1e18 ? Дробь.из((long) целое) : Дробь.из(new BigDecimal(целое).toBigInteger());
  }

  /** A count as a double that is not above it; null is "never". */
  static double неБольше(@Nullable Дробь счёт) {
    if (счёт == null) {
      return Double.POSITIVE_INFINITY;
    }
    double примерно = Math.min(счёт.примерно(), 1e300);
    return примерно < 1e15 ? примерно : Math.floor(примерно * (1 - 1e-15));
  }
}
