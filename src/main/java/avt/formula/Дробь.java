package avt.formula;

import com.google.common.math.LongMath;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.apache.commons.math3.util.ArithmeticUtils;
import org.jspecify.annotations.Nullable;

/**
 * An exact rational number of any size, always in lowest terms. Immutable.
 *
 * <p>A value whose terms fit 62 bits lives in two longs. Larger ones are added and multiplied by
 * cancelling before the product is formed (Knuth, TAOCP 4.5.1), so adding a short fraction to a
 * long one, as the clock does at every wait, takes linear time.
 */
public final class Дробь implements Comparable<Дробь> {
  private static final int БИТ = 62;
  private static final Дробь[] МАЛЫЕ = new Дробь[1024];

  static {
    for (int и = 0; и < МАЛЫЕ.length; и++) {
      МАЛЫЕ[и] = new Дробь(и, 1, null);
    }
  }

  public static final Дробь НОЛЬ = из(0);
  public static final Дробь ОДИН = из(1);
  public static final Дробь ДВА = из(2);

  private record Длинная(BigInteger верх, BigInteger низ) {}

  private final long верх;

  /** Zero when the value is long. */
  private final long низ;

  private final @Nullable Длинная длинная;

  private Дробь(long верх, long низ, @Nullable Длинная длинная) {
    this.верх = верх;
    this.низ = низ;
    this.длинная = длинная;
  }

  public static Дробь из(long целое) {
    return целое >= 0 && целое < МАЛЫЕ.length ? МАЛЫЕ[(int) целое] : несократимая(целое, 1);
  }

  public static Дробь из(boolean истина) {
    return истина ? ОДИН : НОЛЬ;
  }

  public static Дробь из(long верх, long низ) {
    return из(верх).разделить(из(низ));
  }

  public static Дробь из(BigInteger целое) {
    return несократимая(целое, BigInteger.ONE);
  }

  public static Дробь из(BigDecimal число) {
    var степень = из(BigInteger.TEN.pow(Math.abs(число.scale())));
    var цифры = из(число.unscaledValue());
    return число.scale() > 0 ? цифры.разделить(степень) : цифры.умножить(степень);
  }

  private static Дробь несократимая(long верх, long низ) {
    return (Math.abs(верх) | низ) >>> БИТ == 0
        ? new Дробь(верх, низ, null)
        : new Дробь(0, 0, new Длинная(BigInteger.valueOf(верх), BigInteger.valueOf(низ)));
  }

  private static Дробь несократимая(BigInteger верх, BigInteger низ) {
    if (верх.signum() == 0) {
      return НОЛЬ;
    }
    return верх.bitLength() < Long.SIZE && низ.bitLength() < Long.SIZE
        ? несократимая(верх.longValue(), низ.longValue())
        : new Дробь(0, 0, new Длинная(верх, низ));
  }

  private static Дробь сокращённая(long верх, long низ) {
    if (низ == 1 || верх == 0) {
      return из(верх);
    }
    // One division first: the terms often differ by many bits, which the binary method sheds
    // slowly.
    long общий = LongMath.gcd(Math.abs(верх) % низ, низ);
    if (общий == 1) {
      return несократимая(верх, низ);
    }
    return несократимая(верх / общий, низ / общий);
  }

  private static int бит(long число) {
    return Long.SIZE - Long.numberOfLeadingZeros(Math.abs(число));
  }

  /** Whether any product of a term of this and a term of the other fits 62 bits. */
  private boolean короткаяС(Дробь другая) {
    long мои = Math.abs(верх) | низ;
    long чужие = Math.abs(другая.верх) | другая.низ;
    return низ != 0
        && другая.низ != 0
        && ((мои | чужие) >>> (БИТ / 2) == 0 || бит(мои) + бит(чужие) <= БИТ);
  }

  public BigInteger числитель() {
    return длинная == null ? BigInteger.valueOf(верх) : длинная.верх;
  }

  public BigInteger знаменатель() {
    return длинная == null ? BigInteger.valueOf(низ) : длинная.низ;
  }

  public Дробь плюс(Дробь другая) {
    if (низ == 1 && другая.низ == 1) {
      return из(верх + другая.верх);
    }
    if (другая.ноль()) {
      return this;
    }
    if (короткаяС(другая)) {
      return сокращённая(верх * другая.низ + другая.верх * низ, низ * другая.низ);
    }
    if (знаменатель().bitLength() < другая.знаменатель().bitLength()) {
      return другая.плюс(this);
    }
    if (другая.целая()) {
      return несократимая(
          числитель().add(другая.числитель().multiply(знаменатель())), знаменатель());
    }
    BigInteger[] деление = знаменатель().divideAndRemainder(другая.знаменатель());
    var общий = нод(деление[1], другая.знаменатель());
    var мой = деление[1].signum() == 0 ? деление[0] : без(знаменатель(), общий);
    var сумма =
        числитель()
            .multiply(без(другая.знаменатель(), общий))
            .add(другая.числитель().multiply(мой));
    var остаток = общий.equals(BigInteger.ONE) ? общий : нод(сумма.remainder(общий), общий);
    return несократимая(без(сумма, остаток), мой.multiply(без(другая.знаменатель(), остаток)));
  }

  private static BigInteger нод(BigInteger одно, BigInteger другое) {
    return одно.bitLength() <= БИТ && другое.bitLength() <= БИТ
        ? BigInteger.valueOf(ArithmeticUtils.gcd(одно.longValue(), другое.longValue()))
        : одно.gcd(другое);
  }

  private static BigInteger без(BigInteger число, BigInteger делитель) {
    return делитель.equals(BigInteger.ONE) ? число : число.divide(делитель);
  }

  public Дробь минус(Дробь другая) {
    return низ == 1 && другая.низ == 1 ? из(верх - другая.верх) : плюс(другая.обратныйЗнак());
  }

  public Дробь модуль() {
    return знак() < 0 ? обратныйЗнак() : this;
  }

  public Дробь обратныйЗнак() {
    return длинная == null
        ? new Дробь(-верх, низ, null)
        : несократимая(длинная.верх.negate(), длинная.низ);
  }

  public Дробь умножить(Дробь другая) {
    if (низ == 1 && другая.низ == 1 && (верх | другая.верх) >>> (БИТ / 2) == 0) {
      return из(верх * другая.верх);
    }
    if (короткаяС(другая)) {
      return сокращённая(верх * другая.верх, низ * другая.низ);
    }
    var первый = числитель().gcd(другая.знаменатель());
    var второй = другая.числитель().gcd(знаменатель());
    return несократимая(
        без(числитель(), первый).multiply(без(другая.числитель(), второй)),
        без(знаменатель(), второй).multiply(без(другая.знаменатель(), первый)));
  }

  /** The quotient; throws {@link ArithmeticException} for a zero divisor. */
  public Дробь разделить(Дробь другая) {
    return умножить(другая.обратная());
  }

  private Дробь обратная() {
    if (ноль()) {
      throw new ArithmeticException("division by zero");
    }
    return длинная == null
        ? new Дробь(знак() * низ, Math.abs(верх), null)
        : несократимая(знак() < 0 ? длинная.низ.negate() : длинная.низ, длинная.верх.abs());
  }

  public Дробь степень(int показатель) {
    if (длинная == null
        && показатель >= 0
        && (long) показатель * бит(Math.abs(верх) | низ) <= БИТ) {
      return несократимая(LongMath.pow(верх, показатель), LongMath.pow(низ, показатель));
    }
    return показатель < 0
        ? обратная().степень(-показатель)
        : несократимая(числитель().pow(показатель), знаменатель().pow(показатель));
  }

  /** Rounded down. */
  public Дробь вниз() {
    if (длинная == null) {
      return низ == 1 ? this : из(Math.floorDiv(верх, низ));
    }
    return вниз(длинная.верх, длинная.низ);
  }

  private static Дробь вниз(BigInteger верх, BigInteger низ) {
    BigInteger[] деление = верх.divideAndRemainder(низ);
    return из(деление[1].signum() < 0 ? деление[0].subtract(BigInteger.ONE) : деление[0]);
  }

  /** Rounded down to a whole number of the parts that another fraction is counted in. */
  public Дробь внизДо(Дробь образец) {
    if (длинная != null && образец.длинная == null && образец.длина() < БИТ / 2) {
      // Dividing long terms is slow, and doubles settle it unless it falls near a whole part.
      double частей = примерно() * (double) образец.низ;
      if (Math.abs(частей - Math.rint(частей)) > 1e-12 * (Math.abs(частей) + 1)) {
        return сокращённая((long) Math.floor(частей), образец.низ);
      }
    }
    Дробь часть = ОДИН.разделить(из(образец.знаменатель()));
    return делитьВниз(часть).умножить(часть);
  }

  /** Rounded up. */
  public Дробь вверх() {
    return целая() ? this : вниз().плюс(ОДИН);
  }

  /** The quotient by a positive number, rounded down. Cheaper than dividing: nothing is reduced. */
  public Дробь делитьВниз(Дробь делитель) {
    return короткаяС(делитель)
        ? из(Math.floorDiv(верх * делитель.низ, низ * делитель.верх))
        : вниз(
            числитель().multiply(делитель.знаменатель()),
            знаменатель().multiply(делитель.числитель()));
  }

  /** The quotient by a positive number, rounded up. */
  public Дробь делитьВверх(Дробь делитель) {
    return обратныйЗнак().делитьВниз(делитель).обратныйЗнак();
  }

  public boolean целая() {
    return длинная == null ? низ == 1 : длинная.низ.equals(BigInteger.ONE);
  }

  public int знак() {
    return длинная == null ? Long.signum(верх) : длинная.верх.signum();
  }

  public boolean ноль() {
    return верх == 0 && низ == 1;
  }

  public boolean меньше(Дробь другая) {
    return compareTo(другая) < 0;
  }

  public boolean больше(Дробь другая) {
    return compareTo(другая) > 0;
  }

  public Дробь мин(Дробь другая) {
    return другая.меньше(this) ? другая : this;
  }

  public Дробь макс(Дробь другая) {
    return другая.больше(this) ? другая : this;
  }

  /** The length of the longer term, in bits. */
  public int длина() {
    return длинная == null
        ? бит(Math.abs(верх) | низ)
        : Math.max(длинная.верх.bitLength(), длинная.низ.bitLength());
  }

  /** The value rounded down, or the nearest long where it does not fit one. */
  public long вЦелое() {
    var целое = вниз();
    if (целое.длинная == null) {
      return целое.верх;
    }
    return знак() > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
  }

  /** An approximation, for estimates and charts only. */
  public double примерно() {
    if (длинная == null) {
      return (double) верх / (double) низ;
    }
    int сверху = Math.max(0, длинная.верх.bitLength() - БИТ);
    int снизу = Math.max(0, длинная.низ.bitLength() - БИТ);
    return Math.scalb(
        длинная.верх.shiftRight(сверху).doubleValue() / длинная.низ.shiftRight(снизу).doubleValue(),
        сверху - снизу);
  }

  /** A decimal with at most the given places and no trailing zeros after the point. */
  public BigDecimal десятичная(int знаков) {
    if (целая()) {
      return new BigDecimal(числитель());
    }
    var число =
        new BigDecimal(числитель().multiply(BigInteger.TEN.pow(знаков)), знаков)
            .divide(new BigDecimal(знаменатель()), знаков, RoundingMode.HALF_EVEN);
    число = число.stripTrailingZeros();
    return число.scale() < 0 ? число.setScale(0, RoundingMode.UNNECESSARY) : число;
  }

  /** For messages: three decimal places, or four digits and an exponent when the number is huge. */
  public String кратко() {
    var число = десятичная(3);
    return число.precision() - число.scale() > 24
        ? число.round(new MathContext(4)).toString().replace("E+", "e")
        : число.toPlainString();
  }

  @Override
  public int compareTo(Дробь другая) {
    if (низ != 0 && низ == другая.низ) {
      return Long.compare(верх, другая.верх);
    }
    if (короткаяС(другая)) {
      return Long.compare(верх * другая.низ, другая.верх * низ);
    }
    if (знак() != другая.знак()) {
      return Integer.compare(знак(), другая.знак());
    }
    return числитель()
        .multiply(другая.знаменатель())
        .compareTo(другая.числитель().multiply(знаменатель()));
  }

  @Override
  public boolean equals(@Nullable Object объект) {
    return объект instanceof Дробь другая
        && верх == другая.верх
        && низ == другая.низ
        && (длинная == null
            || (числитель().equals(другая.числитель())
                && знаменатель().equals(другая.знаменатель())));
  }

  @Override
  public int hashCode() {
    return длинная == null ? Long.hashCode(верх * 31 + низ) : длинная.верх.intValue();
  }

  /** The exact value, as {@code 7} or {@code 7/2}. */
  @Override
  public String toString() {
    return целая() ? числитель().toString() : числитель() + "/" + знаменатель();
  }
}
