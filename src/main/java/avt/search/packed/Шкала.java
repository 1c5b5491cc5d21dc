package avt.search.packed;

import avt.formula.Дробь;

/**
 * How a whole score stands for a plan's value: {@code ноль + цена × floor(score / шаг)}. The
 * quotient is the score's level, and a higher level is always the better.
 */
record Шкала(Дробь ноль, Дробь цена, long шаг) {
  long уровень(long очки) {
    return Math.floorDiv(очки, шаг);
  }

  long уровень(Дробь значение) {
    return значение.минус(ноль).делитьВниз(цена).вЦелое();
  }

  Дробь значение(long уровень) {
    return ноль.плюс(цена.умножить(Дробь.из(уровень)));
  }
}
