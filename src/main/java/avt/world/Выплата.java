package avt.world;

import avt.formula.Дробь;

/**
 * A whole amount that arrives at fixed intervals, each time at the first tick that reaches its
 * date. Its quantity has no cap, and nothing takes from it while the player waits.
 */
public record Выплата(int величина, Дробь сумма, Дробь первая, Дробь интервал) {
  /** How many dates, from the first on, do not pass a time. */
  public static Дробь раз(Дробь первая, Дробь интервал, Дробь время) {
    return время.меньше(первая)
        ? Дробь.НОЛЬ
        : время.минус(первая).делитьВниз(интервал).плюс(Дробь.ОДИН);
  }

  Дробь всегоК(Дробь время) {
    return сумма.умножить(раз(первая, интервал, время));
  }
}
