package avt.mechanics.cohorts;

import com.google.common.collect.Lists;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shared budgets. Nothing is reserved in the state: what is in use follows from the counts. */
record КонтрольБюджетов(ЧерновикКогорт черновик, КешЗначений кеш) {
  private BigInteger нужно(Род род, int бюджет) {
    for (Род.Нужда нужда : род.нужды()) {
      if (нужда.бюджет() == бюджет) {
        return кеш.доля(нужда.сколько());
      }
    }
    return BigInteger.ZERO;
  }

  private BigInteger запас(int бюджет) {
    return кеш.доля(черновик.правила.бюджеты().get(бюджет).запас());
  }

  /** How many of some members there is room for in another kind. They bring their own reserve. */
  BigInteger допустимо(Популяция откуда, @Nullable Популяция куда, BigInteger хотят) {
    BigInteger можно = хотят;
    for (Род.Нужда нужда : куда == null ? List.<Род.Нужда>of() : куда.род.нужды()) {
      BigInteger сверх = кеш.доля(нужда.сколько()).subtract(нужно(откуда.род, нужда.бюджет()));
      if (сверх.signum() > 0) {
        BigInteger свободно = запас(нужда.бюджет());
        for (Популяция популяция : черновик.популяции) {
          if (!популяция.род.нужды().isEmpty() && популяция.число.signum() > 0) {
            свободно =
                свободно.subtract(популяция.число.multiply(нужно(популяция.род, нужда.бюджет())));
          }
        }
        можно = можно.min(свободно.max(BigInteger.ZERO).divide(сверх));
      }
    }
    return можно;
  }

  /** Whether every budget holds as things stand, which needs no draft. */
  static boolean помещаются(ПравилаКогорт правила, Население население, КешЗначений кеш) {
    var свободно = new BigInteger[правила.бюджеты().size()];
    for (Род род : правила.роды()) {
      BigInteger число = население.когорты().get(род.номер()).число();
      for (Род.Нужда нужда : число.signum() == 0 ? List.<Род.Нужда>of() : род.нужды()) {
        int бюджет = нужда.бюджет();
        BigInteger было =
            свободно[бюджет] == null
                ? кеш.доля(правила.бюджеты().get(бюджет).запас())
                : свободно[бюджет];
        свободно[бюджет] = было.subtract(число.multiply(кеш.доля(нужда.сколько())));
        if (свободно[бюджет].signum() < 0) {
          return false;
        }
      }
    }
    return true;
  }

  /** Serves the kinds from the last listed to the first; the excess steps down. True if any did. */
  boolean соблюсти() {
    var свободно = new BigInteger[черновик.правила.бюджеты().size()];
    boolean понижены = false;
    for (Популяция популяция : Lists.reverse(черновик.популяции)) {
      List<Род.Нужда> нужды = популяция.число.signum() == 0 ? List.of() : популяция.род.нужды();
      BigInteger можно = популяция.число;
      for (Род.Нужда нужда : нужды) {
        свободно[нужда.бюджет()] =
            Objects.requireNonNullElseGet(свободно[нужда.бюджет()], () -> запас(нужда.бюджет()));
        BigInteger каждому = кеш.доля(нужда.сколько());
        можно = каждому.signum() == 0 ? можно : можно.min(свободно[нужда.бюджет()].divide(каждому));
      }
      for (Род.Нужда нужда : нужды) {
        свободно[нужда.бюджет()] =
            свободно[нужда.бюджет()].subtract(можно.multiply(кеш.доля(нужда.сколько())));
      }
      понижены |= !можно.equals(популяция.число);
      new Переходы(черновик)
          .перенестиЖивых(
              популяция,
              черновик.популяция(популяция.род.ступеньНиже()),
              популяция.число.subtract(можно));
    }
    return понижены;
  }
}
