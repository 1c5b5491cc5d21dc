package avt.world;

import static java.util.Objects.requireNonNullElse;

import avt.formula.Дробь;
import avt.rules.ПравилоОчереди;

/**
 * The orders that a player leaves behind at a visit. They start in turn, each at the first tick at
 * which it is legal, and are paid then.
 *
 * @param занято the entries that have started since the last visit
 * @param до the next visit's tick
 */
public record ОчередьИгрока(ПравилоОчереди правило, Заходы заходы, long занято, Дробь до) {
  /** The entries used, in a world. */
  public long занято(Мир мир) {
    return мир.время().меньше(до) ? занято : 0;
  }

  boolean вмещает(Мир мир, Шаг.Заказать заказ) {
    return мест(заказ) <= правило.длина(заказ.действие()) - занято(мир);
  }

  private static long мест(Шаг.Заказать заказ) {
    return заказ.действие().поштучно() ? заказ.единиц().вЦелое() : 1;
  }

  /** After an order that is placed in a world. */
  ОчередьИгрока после(Мир мир, Шаг.Заказать заказ) {
    Участок участок = заходы.открыто(мир) ? null : Участок.от(мир).orElse(null);
    if (участок == null) {
      return this;
    }
    Дробь тактов = заходы.тактовДоЗахода(участок, Дробь.ОДИН);
    return new ОчередьИгрока(
        правило,
        заходы,
        занято(мир) + мест(заказ),
        участок.времяЧерез(requireNonNullElse(тактов, Дробь.из(Long.MAX_VALUE))));
  }
}
