package avt.rules;

import avt.formula.Формула;

/** An amount of the quantity at a position: one entry of a cost, a gain, a use or a set. */
public record Сумма(int величина, Формула формула) {}
