package avt.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import org.apache.commons.math3.fraction.BigFraction;
import org.junit.jupiter.api.Test;

class ДробьТест {
  /** Lengths crowd around the points where the long form gives way to the big one. */
  private static final int[] ДЛИНЫ = {0, 1, 3, 10, 30, 31, 32, 33, 61, 62, 63, 64, 65, 130};

  private final Random случай = new Random(1);

  private BigInteger целое() {
    int бит = ДЛИНЫ[случай.nextInt(ДЛИНЫ.length)];
    var число =
        случай.nextBoolean()
            ? new BigInteger(бит, случай)
            : BigInteger.ONE.shiftLeft(бит).subtract(BigInteger.valueOf(случай.nextInt(2)));
    return случай.nextBoolean() ? число : число.negate();
  }

  private BigFraction образец() {
    return new BigFraction(
        целое(), случай.nextInt(3) == 0 ? BigInteger.ONE : целое().abs().max(BigInteger.ONE));
  }

  private static Дробь дробь(BigFraction число) {
    return Дробь.из(число.getNumerator()).разделить(Дробь.из(число.getDenominator()));
  }

  private static BigFraction округлить(BigFraction число, RoundingMode как) {
    return new BigFraction(
        new BigDecimal(число.getNumerator())
            .divide(new BigDecimal(число.getDenominator()), 0, как)
            .toBigIntegerExact());
  }

  private static void сверить(Дробь число, BigFraction образец) {
    assertThat(List.of(число.числитель(), число.знаменатель()))
        .isEqualTo(List.of(образец.getNumerator(), образец.getDenominator()));
    assertThat(число).isEqualTo(дробь(образец)).hasSameHashCodeAs(дробь(образец));
    assertThat(число.ноль()).isEqualTo(образец.getNumerator().signum() == 0);
    assertThat(число.целая()).isEqualTo(образец.getDenominator().equals(BigInteger.ONE));
  }

  @Test
  void арифметикаСовпадаетСБиблиотечной() {
    for (int и = 0; и < 3000; и++) {
      var левое = образец();
      var правое = образец();
      сверить(дробь(левое).плюс(дробь(правое)), левое.add(правое));
      сверить(дробь(левое).минус(дробь(правое)), левое.subtract(правое));
      сверить(дробь(левое).умножить(дробь(правое)), левое.multiply(правое));
      сверить(дробь(левое).обратныйЗнак(), левое.negate());
      assertThat(Integer.signum(дробь(левое).compareTo(дробь(правое))))
          .isEqualTo(левое.subtract(правое).getNumerator().signum());
      if (!дробь(правое).ноль()) {
        сверить(дробь(левое).разделить(дробь(правое)), левое.divide(правое));
        сверить(дробь(правое).степень(и % 7 - 3), правое.pow(и % 7 - 3));
      }
    }
  }

  @Test
  void округлениеСовпадаетСБиблиотечным() {
    for (int и = 0; и < 3000; и++) {
      var число = образец();
      var делитель = образец().abs().add(new BigFraction(1, 7));
      сверить(дробь(число).вниз(), округлить(число, RoundingMode.FLOOR));
      сверить(дробь(число).вверх(), округлить(число, RoundingMode.CEILING));
      сверить(
          дробь(число).делитьВниз(дробь(делитель)),
          округлить(число.divide(делитель), RoundingMode.FLOOR));
      сверить(
          дробь(число).делитьВверх(дробь(делитель)),
          округлить(число.divide(делитель), RoundingMode.CEILING));
    }
  }

  @Test
  void краяДлинногоЦелогоНеПереполняются() {
    сверить(Дробь.из(Long.MIN_VALUE).обратныйЗнак(), new BigFraction(BigInteger.TWO.pow(63)));
    сверить(Дробь.из(Long.MAX_VALUE).плюс(Дробь.ОДИН), new BigFraction(BigInteger.TWO.pow(63)));
    assertThat(Дробь.из(BigInteger.TEN.pow(30)).вЦелое()).isEqualTo(Long.MAX_VALUE);
  }

  @Test
  void краткаяЗаписьОкругляет() {
    assertThat(Дробь.из(2, 3).кратко()).isEqualTo("0.667");
    assertThat(Дробь.из(5, 2).кратко()).isEqualTo("2.5");
    assertThat(Дробь.из(new BigDecimal("1.23456e40")).кратко()).isEqualTo("1.235e40");
  }
}
