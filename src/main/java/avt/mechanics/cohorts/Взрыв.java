package avt.mechanics.cohorts;

import avt.formula.Дробь;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A generation's blast. Its hits are shared among the kinds that are born with guests, in
 * proportion to their numbers, so the same share of each one's guests is reached.
 */
record Взрыв(Перепись перепись, int уровень, BigInteger попаданий, Дробь плотность) {
  /** {@code мощность} is in {@link Доли}. Empty if nothing is hit. */
  static Optional<Взрыв> подготовить(Перепись перепись, BigInteger мощность) {
    if (мощность.signum() == 0) {
      return Optional.empty();
    }
    Устав.Взрывы правила = перепись.устав.взрывы().orElseThrow();
    перепись.огласить();
    var среда = new Ставки(перепись.мир);
    BigInteger попаданий =
        перепись.целых(
            "blast", среда.точно(правила.доля()).умножить(Дробь.из(мощность)).вниз().числитель());
    return попаданий.signum() == 0
        ? Optional.empty()
        : Optional.of(
            new Взрыв(перепись, правила.уровень(), попаданий, среда.точно(правила.плотность())));
  }

  void ударить(Перепись.Пора пора) {
    List<Стадо> хозяева =
        перепись.стада.stream()
            .filter(стадо -> !стадо.род.привязка().спутники().isEmpty())
            .toList();
    BigInteger всего =
        хозяева.stream().map(стадо -> стадо.число).reduce(BigInteger.ZERO, BigInteger::add);
    if (всего.signum() == 0) {
      return;
    }
    Дробь доля = плотность.умножить(Дробь.из(попаданий)).разделить(Дробь.из(всего)).мин(Дробь.ОДИН);
    BigInteger частей = доля.числитель().multiply(Доли.ЕДИНИЦА);
    for (Стадо хозяин : хозяева) {
      for (Стадо гости : перепись.стада) {
        BigInteger есть = гости.уХозяина(хозяин.род.номер());
        if (есть.signum() > 0 && уровень > гости.род.привязка().защита()) {
          BigInteger сколько =
              перепись.целых(
                  хозяин.род.имя() + ".blast." + гости.род.имя(),
                  есть.multiply(частей).divide(доля.знаменатель()));
          new Переходы(перепись).разрушить(гости, хозяин.род.номер(), сколько, уровень, пора);
        }
      }
    }
  }
}
