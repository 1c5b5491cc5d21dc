package avt.mechanics.cohorts;

import avt.formula.Дробь;
import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Fixed-point numbers, for ages, chances and carried remainders, and the ways to split whole
 * members by them. Exact fractions would grow without end. One is 720720 × 10^12 parts, so twelve
 * decimal places and every denominator up to 16 are still exact.
 */
final class Доли {
  static final BigInteger ЕДИНИЦА = BigInteger.valueOf(720_720_000_000_000_000L);

  private static final Дробь ЧАСТЕЙ = Дробь.из(ЕДИНИЦА);

  private Доли() {}

  /** Rounded up, so that a whole lifespan of steps never falls short of it. */
  static BigInteger из(Дробь число) {
    BigInteger частей = число.числитель().multiply(ЕДИНИЦА);
    BigInteger знаменатель = число.знаменатель();
    return знаменатель.equals(BigInteger.ONE)
        ? частей
        : (частей.signum() > 0 ? частей.add(знаменатель).subtract(BigInteger.ONE) : частей)
            .divide(знаменатель);
  }

  static Дробь вДробь(BigInteger частей) {
    return Дробь.из(частей).разделить(ЧАСТЕЙ);
  }

  static BigInteger[] нули(int сколько) {
    var нули = new BigInteger[сколько];
    Arrays.fill(нули, BigInteger.ZERO);
    return нули;
  }

  static BigInteger сумма(BigInteger[] числа) {
    BigInteger сумма = числа[0];
    for (int и = 1; и < числа.length; и++) {
      сумма = сумма.add(числа[и]);
    }
    return сумма;
  }

  /** The whole part of an expected amount with its carry, up to a limit. The rest is carried on. */
  static BigInteger целых(
      BigInteger ожидается, BigInteger[] остатки, int место, @Nullable BigInteger неБольше) {
    BigInteger всего = ожидается.add(остатки[место]);
    if (всего.compareTo(ЕДИНИЦА) < 0) {
      остатки[место] = всего;
      return BigInteger.ZERO;
    }
    BigInteger[] деление = всего.divideAndRemainder(ЕДИНИЦА);
    if (неБольше != null && деление[0].compareTo(неБольше) > 0) {
      остатки[место] = всего.subtract(неБольше.multiply(ЕДИНИЦА));
      return неБольше;
    }
    остатки[место] = деление[1];
    return деление[0];
  }

  /** Splits members by weights, not all 0. Signed errors are carried, so small numbers even out. */
  static BigInteger[] разделить(
      BigInteger сколько, BigInteger[] веса, BigInteger[] ошибки, int от) {
    if (веса.length == 1) {
      return new BigInteger[] {сколько};
    }
    BigInteger вес = сумма(веса);
    BigInteger частей = сколько.multiply(ЕДИНИЦА);
    var части = нули(веса.length);
    for (int и = 0; и < веса.length; и++) {
      if (веса[и].signum() > 0) {
        части[и] = целых(частей.multiply(веса[и]).divide(вес), ошибки, от + и, сколько);
      }
    }
    for (int лишних = сумма(части).subtract(сколько).intValueExact(); лишних != 0; ) {
      int знак = Integer.signum(-лишних);
      int кому = -1;
      for (int и = 0; и < веса.length; и++) {
        if ((знак > 0 ? веса[и] : части[и]).signum() > 0
            && (кому < 0 || ошибки[от + и].compareTo(ошибки[от + кому]) == знак)) {
          кому = и;
        }
      }
      части[кому] = части[кому].add(BigInteger.valueOf(знак));
      ошибки[от + кому] =
          знак > 0 ? ошибки[от + кому].subtract(ЕДИНИЦА) : ошибки[от + кому].add(ЕДИНИЦА);
      лишних += знак;
    }
    return части;
  }

  /** Splits members in proportion to some counts, by largest remainders; ties go to the earlier. */
  static BigInteger[] выбрать(BigInteger сколько, BigInteger[] числа) {
    if (числа.length == 1) {
      return new BigInteger[] {сколько};
    }
    if (сколько.signum() == 0) {
      return нули(числа.length);
    }
    BigInteger всего = сумма(числа);
    if (всего.equals(сколько)) {
      return числа.clone();
    }
    var части = new BigInteger[числа.length];
    var остатки = new BigInteger[числа.length];
    for (int и = 0; и < числа.length; и++) {
      BigInteger[] деление = сколько.multiply(числа[и]).divideAndRemainder(всего);
      части[и] = деление[0];
      остатки[и] = деление[1];
    }
    for (int ещё = сколько.subtract(сумма(части)).intValueExact(); ещё > 0; ещё--) {
      int кому = 0;
      for (int и = 1; и < числа.length; и++) {
        кому = остатки[и].compareTo(остатки[кому]) > 0 ? и : кому;
      }
      части[кому] = части[кому].add(BigInteger.ONE);
      остатки[кому] = BigInteger.ZERO;
    }
    return части;
  }
}
