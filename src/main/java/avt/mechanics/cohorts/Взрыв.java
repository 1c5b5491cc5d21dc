package avt.mechanics.cohorts;

import avt.formula.Дробь;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A generation's blast. Its hits are shared among the kinds that are born with guests, in
 * proportion to their numbers, so the same share of each one's guests is reached.
 */
record Взрыв(ЧерновикКогорт черновик, int уровень, BigInteger попаданий, Дробь плотность) {
  /** {@code мощность} is in {@link Доли}. Empty if nothing is hit. */
  static Optional<Взрыв> подготовить(ЧерновикКогорт черновик, BigInteger мощность) {
    if (мощность.signum() == 0) {
      return Optional.empty();
    }
    ПравилаКогорт.Взрывы правила = черновик.правила.взрывы().orElseThrow();
    черновик.огласить();
    var среда = new КешЗначений(черновик.мир);
    BigInteger попаданий =
        черновик.целых(
            "blast", среда.точно(правила.доля()).умножить(Дробь.из(мощность)).вниз().числитель());
    return попаданий.signum() == 0
        ? Optional.empty()
        : Optional.of(
            new Взрыв(черновик, правила.уровень(), попаданий, среда.точно(правила.плотность())));
  }

  void ударить(ЧерновикКогорт.Интервал интервал) {
    List<Популяция> хозяева =
        черновик.популяции.stream()
            .filter(популяция -> !популяция.род.привязка().спутники().isEmpty())
            .toList();
    BigInteger всего =
        хозяева.stream().map(популяция -> популяция.число).reduce(BigInteger.ZERO, BigInteger::add);
    if (всего.signum() == 0) {
      return;
    }
    Дробь доля = плотность.умножить(Дробь.из(попаданий)).разделить(Дробь.из(всего)).мин(Дробь.ОДИН);
    BigInteger частей = доля.числитель().multiply(Доли.ЕДИНИЦА);
    for (Популяция хозяин : хозяева) {
      for (Популяция гости : черновик.популяции) {
        BigInteger есть = гости.уХозяина(хозяин.род.номер());
        if (есть.signum() > 0 && уровень > гости.род.привязка().защита()) {
          BigInteger сколько =
              черновик.целых(
                  хозяин.род.имя() + ".blast." + гости.род.имя(),
                  есть.multiply(частей).divide(доля.знаменатель()));
          new Переходы(черновик).разрушить(гости, хозяин.род.номер(), сколько, уровень, интервал);
        }
      }
    }
  }
}
