package avt.model;

import avt.formula.Дробь;
import avt.formula.Операция;
import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * The operations of formulas in doubles. Rounding and comparison forgive the error of doubles, and
 * NaN stands for "no value". Compiled formulas call these methods by name.
 */
public final class Арифметика {
  /** A count of ticks that never pass. */
  public static final double НИКОГДА = Double.POSITIVE_INFINITY;

  private Арифметика() {}

  public static double допуск(double число) {
    return 1e-9 + 4e-15 * Math.abs(число);
  }

  private static double прощается(double число) {
    double допуск = допуск(число);
    return допуск < 0.25 ? допуск : 0.25;
  }

  public static double вниз(double число) {
    return Math.floor(число + прощается(число));
  }

  public static double вверх(double число) {
    return Math.ceil(число - прощается(число));
  }

  public static boolean истина(double число) {
    return число > 1e-12 || число < -1e-12;
  }

  static double если(double условие, double да, double нет) {
    return истина(условие) ? да : Double.isNaN(условие) ? условие : нет;
  }

  static double не(double число) {
    return если(число, 0, 1);
  }

  static double и(double левое, double правое) {
    return если(левое, если(правое, 1, 0), 0);
  }

  static double или(double левое, double правое) {
    return если(левое, 1, если(правое, 1, 0));
  }

  public static double меньше(double левое, double правое) {
    double разность = правое - левое;
    return разность > допуск(левое) ? 1 : Double.isNaN(разность) ? разность : 0;
  }

  static double неМеньше(double левое, double правое) {
    return 1 - меньше(левое, правое);
  }

  static double неРавно(double левое, double правое) {
    return меньше(левое, правое) + меньше(правое, левое);
  }

  static double разделить(double делимое, double делитель) {
    return делитель == 0 ? Double.NaN : делимое / делитель;
  }

  static double остаток(double делимое, double делитель) {
    double остаток = делимое - вниз(разделить(делимое, делитель)) * делитель;
    return Math.abs(остаток) <= допуск(делимое) ? 0 : остаток;
  }

  static double степень(double основание, double показатель) {
    int раз = (int) показатель;
    if (раз == показатель && раз >= 0 && раз < 32) {
      double итог = 1;
      for (double множитель = основание; раз > 0; раз >>= 1, множитель *= множитель) {
        итог *= (раз & 1) == 1 ? множитель : 1;
      }
      return Double.isNaN(основание) ? основание : итог;
    }
    return вниз(показатель) == вверх(показатель)
        ? любаяСтепень(основание, Math.rint(показатель))
        : Double.NaN;
  }

  static double любаяСтепень(double основание, double показатель) {
    return основание == 0 && показатель < 0 ? Double.NaN : StrictMath.pow(основание, показатель);
  }

  static double корень(double число, double степень) {
    if (степень < 1 || вниз(степень) != вверх(степень)) {
      return Double.NaN;
    }
    return вниз(степень == 2 ? Math.sqrt(число) : StrictMath.pow(число, 1 / степень));
  }

  static double логарифм(double число) {
    return число > 0 ? Math.log(число) : Double.NaN;
  }

  static double десятичныйЛогарифм(double число) {
    return число > 0 ? Math.log10(число) : Double.NaN;
  }

  /** An operation of one operand ignores the second. */
  static double применить(Операция операция, double левое, double правое) {
    return switch (операция) {
      case ИЛИ -> или(левое, правое);
      case И -> и(левое, правое);
      case НЕ -> не(левое);
      case МЕНЬШЕ -> меньше(левое, правое);
      case НЕ_МЕНЬШЕ -> неМеньше(левое, правое);
      case НЕ_РАВНО -> неРавно(левое, правое);
      case ПЛЮС -> левое + правое;
      case МИНУС -> левое - правое;
      case УМНОЖИТЬ -> левое * правое;
      case РАЗДЕЛИТЬ -> разделить(левое, правое);
      case СТЕПЕНЬ -> степень(левое, правое);
      case ВНИЗ -> вниз(левое);
      case ВВЕРХ -> вверх(левое);
      case МИН -> Math.min(левое, правое);
      case МАКС -> Math.max(левое, правое);
      case ОСТАТОК -> остаток(левое, правое);
      case КОРЕНЬ -> корень(левое, правое);
      case ЛОГАРИФМ -> логарифм(левое);
      case ДЕСЯТИЧНЫЙ_ЛОГАРИФМ -> десятичныйЛогарифм(левое);
      case ЭКСПОНЕНТА -> Math.exp(левое);
      case КВАДРАТНЫЙ_КОРЕНЬ -> Math.sqrt(левое);
      case ЛЮБАЯ_СТЕПЕНЬ -> любаяСтепень(левое, правое);
      case НЕ_БОЛЬШЕ, БОЛЬШЕ, РАВНО, ОБРАТНЫЙ_ЗНАК, ЕСЛИ ->
          throw new IllegalArgumentException("not a binary term: " + операция);
    };
  }

  /** The logarithm of one plus the size, with the number's sign. */
  public static double порядок(double число) {
    return Math.copySign(Math.log(1 + Math.abs(число)), число);
  }

  /** The same for a number of any size. */
  public static double порядок(Дробь число) {
    double примерно = число.примерно();
    if (Double.isFinite(примерно)) {
      return порядок(примерно);
    }
    BigInteger целое = число.вниз().числитель().abs();
    int сдвиг = целое.bitLength() - Long.SIZE;
    return число.знак() * (Math.log(целое.shiftRight(сдвиг).doubleValue()) + сдвиг * Math.log(2));
  }

  /** A finite whole double, exactly. */
  public static Дробь точно(double целое) {
    return целое < 1e18 ? Дробь.из((long) целое) : Дробь.из(new BigDecimal(целое).toBigInteger());
  }
}
