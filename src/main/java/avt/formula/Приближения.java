package avt.formula;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The functions with no exact value, rounded to 12 significant digits. {@link StrictMath} gives the
 * same bits on every machine, and powers of ten are kept apart from it, so numbers may have any
 * size.
 */
final class Приближения {
  private static final MathContext ТОЧНОСТЬ = new MathContext(12, RoundingMode.HALF_EVEN);

  /** Ranges are widened by more than the rounding, which is not quite monotone. */
  private static final Дробь ДОПУСК = Дробь.из(1, 10_000_000_000L);

  /** A whole power is exact while it takes no more bits than this. */
  private static final int ТОЧНЫХ_БИТ = 4096;

  private static final double ЛОГАРИФМ_ДЕСЯТИ = StrictMath.log(10);
  private static final Дробь ДЕСЯТЬ = Дробь.из(10);
  private static final Дробь ПОЛОВИНА = Дробь.из(1, 2);
  private static final Дробь ПОРЯДОК_ЧИСЛА_Е =
      Дробь.из(new BigDecimal("0.43429448190325182765112891891660508"));

  private Приближения() {}

  private static Дробь точно(double число) {
    return Дробь.из(new BigDecimal(число, MathContext.DECIMAL128));
  }

  private static Дробь округлить(Дробь число) {
    return Дробь.из(
        new BigDecimal(число.числитель()).divide(new BigDecimal(число.знаменатель()), ТОЧНОСТЬ));
  }

  /** The decimal logarithm, before rounding. */
  private static Дробь порядок(Дробь число) {
    if (число.знак() <= 0) {
      throw new ОшибкаСчёта("formula.bad_logarithm", число.кратко());
    }
    if (число.больше(ПОЛОВИНА) && число.меньше(Дробь.ДВА)) {
      Дробь сверх = число.минус(Дробь.ОДИН);
      // So near to 1, the logarithm is the difference itself, which a double might not hold.
      return Math.abs(сверх.примерно()) < 1e-30
          ? сверх.умножить(ПОРЯДОК_ЧИСЛА_Е)
          : точно(StrictMath.log1p(сверх.примерно()) / ЛОГАРИФМ_ДЕСЯТИ);
    }
    int сдвиг = (int) ((число.числитель().bitLength() - число.знаменатель().bitLength()) * 0.30103);
    return точно(StrictMath.log10(число.разделить(ДЕСЯТЬ.степень(сдвиг)).примерно()))
        .плюс(Дробь.из(сдвиг));
  }

  /** Ten to a power. Below the smallest number that formulas hold, it is 0. */
  private static Дробь изПорядка(Дробь порядок) {
    long целый = порядок.вЦелое();
    if (целый >= Операция.ПРЕДЕЛ_ЦИФР) {
      throw new ОшибкаСчёта("formula.too_large", Операция.ПРЕДЕЛ_ЦИФР);
    }
    return целый < ТОЧНОСТЬ.getPrecision() - Операция.ПРЕДЕЛ_ЦИФР
        ? Дробь.НОЛЬ
        : Дробь.из(
            new BigDecimal(StrictMath.pow(10, порядок.минус(порядок.вниз()).примерно()), ТОЧНОСТЬ)
                .scaleByPowerOfTen((int) целый));
  }

  static Дробь десятичныйЛогарифм(Дробь число) {
    return округлить(порядок(число));
  }

  static Дробь логарифм(Дробь число) {
    return округлить(порядок(число).разделить(ПОРЯДОК_ЧИСЛА_Е));
  }

  static Дробь экспонента(Дробь число) {
    return изПорядка(число.умножить(ПОРЯДОК_ЧИСЛА_Е));
  }

  static Дробь корень(Дробь число) {
    return степень(число, ПОЛОВИНА);
  }

  static Дробь степень(Дробь основание, Дробь показатель) {
    if (основание.ноль()
        || (показатель.целая()
            && (основание.знак() < 0
                || Math.abs(показатель.примерно()) * основание.длина() <= ТОЧНЫХ_БИТ))) {
      return Операция.СТЕПЕНЬ.применить(
          основание, показатель.целая() ? показатель : Дробь.из(показатель.знак()));
    }
    if (основание.знак() < 0) {
      throw new ОшибкаСчёта("formula.negative_base", основание.кратко(), показатель.кратко());
    }
    return изПорядка(порядок(основание).умножить(показатель));
  }

  /** The range of one of the rising functions of one argument. */
  static Отрезок растущая(Операция операция, Отрезок число) {
    boolean логарифм = операция == Операция.ЛОГАРИФМ || операция == Операция.ДЕСЯТИЧНЫЙ_ЛОГАРИФМ;
    Дробь от = конец(операция, число.от(), число.от(), -1);
    return new Отрезок(
        от == null && !логарифм ? Дробь.НОЛЬ : от, конец(операция, число.до(), число.до(), 1));
  }

  /** A power is monotone in each argument, so its extremes are at the corners. */
  static Отрезок степень(Отрезок основание, Отрезок показатель) {
    if (!основание.неотрицателен()) {
      return Отрезок.ВСЁ;
    }
    Отрезок итог = null;
    for (Дробь низ : Arrays.asList(основание.от(), основание.до())) {
      for (Дробь верх : Arrays.asList(показатель.от(), показатель.до())) {
        Дробь от = конец(Операция.ЛЮБАЯ_СТЕПЕНЬ, низ, верх, -1);
        if (от == null) {
          return new Отрезок(Дробь.НОЛЬ, null);
        }
        var угол = new Отрезок(от, конец(Операция.ЛЮБАЯ_СТЕПЕНЬ, низ, верх, 1));
        итог = итог == null ? угол : итог.вместеС(угол);
      }
    }
    return Objects.requireNonNull(итог);
  }

  /** A value moved outwards in a direction; null where there is none. */
  private static @Nullable Дробь конец(
      Операция операция, @Nullable Дробь левое, @Nullable Дробь правое, int сторона) {
    if (левое == null || правое == null) {
      return null;
    }
    try {
      Дробь значение = операция.применить(левое, правое);
      return значение.плюс(
          значение.умножить(ДОПУСК).умножить(Дробь.из((long) сторона * значение.знак())));
    } catch (ОшибкаСчёта нетЗначения) {
      return null;
    }
  }
}
