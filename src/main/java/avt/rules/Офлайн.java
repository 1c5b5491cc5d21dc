package avt.rules;

import avt.formula.Дробь;
import avt.formula.Формула;
import java.util.Optional;

/**
 * What a game pays while it is closed. Both formulas are read once, when the player leaves.
 *
 * @param предел the longest time that is paid for, in periods; without it, all of it is
 * @param отдача the share of the usual pace, from 0 to 1
 */
public record Офлайн(Optional<Формула> предел, Формула отдача) {
  /** Whether a value can be an efficiency. */
  public static boolean годится(Дробь отдача) {
    return отдача.знак() >= 0 && !отдача.больше(Дробь.ОДИН);
  }
}
