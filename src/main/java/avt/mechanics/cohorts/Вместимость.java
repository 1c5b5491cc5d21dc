package avt.mechanics.cohorts;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shared budgets. Nothing is reserved in the state: what is in use follows from the counts. */
record Вместимость(Перепись перепись, Ставки ставки) {
  private BigInteger нужно(Род род, int бюджет) {
    for (Род.Нужда нужда : род.нужды()) {
      if (нужда.бюджет() == бюджет) {
        return ставки.доля(нужда.сколько());
      }
    }
    return BigInteger.ZERO;
  }

  private BigInteger запас(int бюджет) {
    return ставки.доля(перепись.устав.бюджеты().get(бюджет).запас());
  }

  /** How many of some members there is room for in another kind. They bring their own reserve. */
  BigInteger допустимо(Стадо откуда, @Nullable Стадо куда, BigInteger хотят) {
    BigInteger можно = хотят;
    for (Род.Нужда нужда : куда == null ? List.<Род.Нужда>of() : куда.род.нужды()) {
      BigInteger сверх = ставки.доля(нужда.сколько()).subtract(нужно(откуда.род, нужда.бюджет()));
      if (сверх.signum() > 0) {
        BigInteger свободно = запас(нужда.бюджет());
        for (Стадо стадо : перепись.стада) {
          if (!стадо.род.нужды().isEmpty() && стадо.число.signum() > 0) {
            свободно = свободно.subtract(стадо.число.multiply(нужно(стадо.род, нужда.бюджет())));
          }
        }
        можно = можно.min(свободно.max(BigInteger.ZERO).divide(сверх));
      }
    }
    return можно;
  }

  /** Serves the kinds from the last listed to the first; the excess steps down. True if any did. */
  boolean соблюсти() {
    var свободно = new BigInteger[перепись.устав.бюджеты().size()];
    boolean понижены = false;
    for (Стадо стадо : Lists.reverse(перепись.стада)) {
      List<Род.Нужда> нужды = стадо.число.signum() == 0 ? List.of() : стадо.род.нужды();
      BigInteger можно = стадо.число;
      for (Род.Нужда нужда : нужды) {
        свободно[нужда.бюджет()] =
            Objects.requireNonNullElseGet(свободно[нужда.бюджет()], () -> запас(нужда.бюджет()));
        BigInteger каждому = ставки.доля(нужда.сколько());
        можно = каждому.signum() == 0 ? можно : можно.min(свободно[нужда.бюджет()].divide(каждому));
      }
      for (Род.Нужда нужда : нужды) {
        свободно[нужда.бюджет()] =
            свободно[нужда.бюджет()].subtract(можно.multiply(ставки.доля(нужда.сколько())));
      }
      понижены |= !можно.equals(стадо.число);
      new Переходы(перепись)
          .перенестиЖивых(
              стадо, перепись.стадо(стадо.род.ступеньНиже()), стадо.число.subtract(можно));
    }
    return понижены;
  }
}
