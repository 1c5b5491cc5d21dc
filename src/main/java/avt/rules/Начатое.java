package avt.rules;

import avt.formula.Дробь;
import avt.message.Место;

/**
 * An order that is under way when the game starts. Its cost is paid, and what it uses is taken.
 *
 * @param осталось the periods until it arrives
 */
public record Начатое(Действие действие, Дробь единиц, Дробь осталось, Место место) {}
