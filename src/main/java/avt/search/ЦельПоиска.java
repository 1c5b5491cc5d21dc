package avt.search;

import avt.formula.Дробь;
import avt.formula.Формула;

/** What a search aims at. A plan's value is a formula's for one kind, and a time for the other. */
public sealed interface ЦельПоиска {
  /** The formula to maximise, or the condition to meet. */
  Формула формула();

  /** Whether the first value is strictly the better. */
  default boolean лучше(Дробь одно, Дробь другое) {
    return this instanceof Максимум ? одно.больше(другое) : одно.меньше(другое);
  }

  /** The greatest value at the last tick that does not pass the horizon, orders there included. */
  record Максимум(Формула формула, Дробь горизонт) implements ЦельПоиска {}

  /** The earliest time at which a condition holds, after any tick or order. */
  record Скорее(Формула формула) implements ЦельПоиска {}
}
