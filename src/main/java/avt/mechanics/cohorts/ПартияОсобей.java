package avt.mechanics.cohorts;

import java.math.BigInteger;
import java.util.Comparator;

/**
 * Members whose lives end evenly between two ages. All but the count are {@link Доли}.
 *
 * @param остаток the part of a member that has expired already
 */
record ПартияОсобей(BigInteger число, BigInteger остаток, BigInteger от, BigInteger до) {
  static final Comparator<ПартияОсобей> ПО_СРОКУ =
      (одна, другая) -> {
        int порядок = одна.от.compareTo(другая.от);
        return порядок != 0 ? порядок : одна.до.compareTo(другая.до);
      };

  boolean начата(BigInteger возраст) {
    return от.compareTo(возраст) < 0 || до.compareTo(возраст) <= 0;
  }

  /** What is left at an age by which it has begun. The window's end takes everyone. */
  ПартияОсобей к(BigInteger возраст) {
    if (до.compareTo(возраст) <= 0) {
      return new ПартияОсобей(BigInteger.ZERO, BigInteger.ZERO, до, до);
    }
    BigInteger истекло =
        число
            .multiply(Доли.ЕДИНИЦА)
            .subtract(остаток)
            .multiply(возраст.subtract(от))
            .divide(до.subtract(от));
    BigInteger[] деление = остаток.add(истекло).divideAndRemainder(Доли.ЕДИНИЦА);
    return new ПартияОсобей(число.subtract(деление[0]), деление[1], возраст, до);
  }

  ПартияОсобей плюс(BigInteger ещё) {
    return new ПартияОсобей(число.add(ещё), остаток, от, до);
  }
}
