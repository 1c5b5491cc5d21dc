package avt.input;

import avt.formula.Дробь;
import avt.message.Место;

/**
 * One step of a plan file: {@code wait} or an action's name, and a whole number of units from 1.
 */
public record ЗаписьШага(String действие, Дробь единиц, Место место) {}
