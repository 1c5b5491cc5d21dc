package avt.world;

import avt.formula.Дробь;
import org.jspecify.annotations.Nullable;

/** When the player may act. */
public interface Расписание {
  /** A player who never leaves the game. */
  Расписание ВСЕГДА =
      new Расписание() {
        @Override
        public boolean открыто(Мир мир) {
          return true;
        }

        @Override
        public Дробь тактовДоЗахода(Участок участок, Дробь неМеньше) {
          return неМеньше;
        }

        @Override
        public Дробь момент(Мир мир) {
          return мир.время();
        }
      };

  /** Whether orders may be placed in a world. */
  boolean открыто(Мир мир);

  /**
   * The ticks to the next chance to act that is at least so many ticks away, if the stretch lasted
   * that long; null if there is none.
   */
  @Nullable Дробь тактовДоЗахода(Участок участок, Дробь неМеньше);

  /** The check-in that a world stands at, or else the world's own time. */
  Дробь момент(Мир мир);

  /** Whether there are ticks at which the player cannot act. */
  default boolean сПаузами() {
    return false;
  }

  /** Whether the player comes once in every interval, and does not stay. */
  default boolean равномерны() {
    return false;
  }

  /**
   * Whether the player, or the queue, may place an order in a world. The rules have their own say.
   */
  default boolean позволяет(Мир мир, Шаг.Заказать заказ) {
    Ограничения свои = мир.ограничения();
    return !свои.запреты().contains(заказ.действие())
        && (открыто(мир) || свои.очередь().filter(она -> она.вмещает(мир, заказ)).isPresent());
  }
}
