package avt.model;

import avt.formula.Дробь;
import java.math.BigDecimal;

/**
 * Directed rounding: arithmetic in doubles whose result is never below the true one, and is the
 * true one where a double holds it. For one that is never above, negate the operands and the
 * result.
 */
public final class Округление {
  /** Whole numbers are exact below this. */
  public static final double ПРЕДЕЛ_ЦЕЛЫХ = 0x1p53;

  /** Two doubles with none of these bits have an exact product. */
  private static final long МЛАДШИЕ_БИТЫ = (1L << 27) - 1;

  private Округление() {}

  public static double сумма(double левое, double правое) {
    double сумма = левое + правое;
    double часть = сумма - левое;
    double ошибка = (левое - (сумма - часть)) + (правое - часть);
    return ошибка <= 0 ? сумма : выше(сумма);
  }

  /** Zero times infinity is zero, as an infinite end of a range is never reached. */
  public static double произведение(double левое, double правое) {
    if (левое == 0 || правое == 0) {
      return 0;
    }
    double итог = левое * правое;
    long биты = Double.doubleToRawLongBits(левое) | Double.doubleToRawLongBits(правое);
    boolean точно =
        Math.abs(итог) < ПРЕДЕЛ_ЦЕЛЫХ
            && Math.abs(итог) > Double.MIN_NORMAL
            && ((биты & МЛАДШИЕ_БИТЫ) == 0 || (целое(левое) && целое(правое)));
    return точно ? итог : выше(итог);
  }

  /** The divisor must not be zero. */
  public static double частное(double делимое, double делитель) {
    if (делимое == 0 || Double.isInfinite(делитель)) {
      return 0;
    }
    double итог = делимое / делитель;
    return произведение(итог, делитель) == делимое && произведение(-итог, делитель) == -делимое
        ? итог
        : выше(итог);
  }

  /**
   * A whole power of a number that is not negative: from above, or with a sign of -1 from below.
   */
  static double степень(double основание, double показатель, int знак) {
    if (показатель < 0) {
      double обратная = степень(основание, -показатель, -знак);
      return обратная <= 0 ? Арифметика.НИКОГДА : знак * частное(знак, обратная);
    }
    if (показатель > 1 << 30 && основание != 1) {
      double край = знак > 0 ? Арифметика.НИКОГДА : 1;
      return основание > 1 ? край : Math.min(1, Math.max(0, знак));
    }
    double итог = 1;
    double множитель = основание;
    for (int раз = (int) Math.min(показатель, 1 << 30); раз > 0; раз >>= 1) {
      итог = (раз & 1) == 1 ? знак * произведение(знак * итог, множитель) : итог;
      множитель = Math.max(0, знак * произведение(знак * множитель, множитель));
    }
    return Math.max(0, итог);
  }

  /** The least double that is not below a fraction, or one just above that. */
  public static double сверху(Дробь число) {
    double примерно = число.примерно();
    if (число.целая() && Math.abs(примерно) < ПРЕДЕЛ_ЦЕЛЫХ) {
      return примерно;
    }
    boolean точно = число.знаменатель().bitCount() == 1 && число.длина() < 53;
    return точно ? примерно : выше(выше(выше(выше(примерно))));
  }

  public static double снизу(Дробь число) {
    return -сверху(число.обратныйЗнак());
  }

  /** A finite double, exactly. */
  public static Дробь дробь(double число) {
    return целое(число) && Math.abs(число) < ПРЕДЕЛ_ЦЕЛЫХ
        ? Дробь.из((long) число)
        : Дробь.из(new BigDecimal(число));
  }

  private static boolean целое(double число) {
    return число == Math.rint(число);
  }

  private static double выше(double число) {
    return Double.isNaN(число) ? Арифметика.НИКОГДА : Math.nextUp(число);
  }
}
