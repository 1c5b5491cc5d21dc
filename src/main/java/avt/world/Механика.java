package avt.world;

import avt.document.Узел;
import avt.formula.Границы;
import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Дополнение;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rules beyond the core, which keep a slice of each world. A mechanic is immutable, and so is its
 * slice, which must have {@code equals} and {@code hashCode}.
 *
 * <p>A tick runs production, then each mechanic's {@link Движение}, then deliveries, then each
 * mechanic's {@link #завершитьТакт}. Orders come after that.
 *
 * @param <Д> its slice
 */
public interface Механика<Д> extends Дополнение {
  /** The slice before {@link #начать}. */
  Д пустая();

  /** Sets up a game's first world. */
  default void начать(Черновик мир) {}

  /** One of the values that it has offered to formulas. */
  Дробь значение(Переменная показатель, Обзор мир);

  /**
   * Whether it moves one of its values, or a quantity, within a stretch. Such a value is never
   * negative, and the mechanic runs such a quantity's production itself.
   */
  default boolean ведёт(Переменная переменная) {
    return false;
  }

  /** Its part in the stretch that starts at a world. */
  Движение движение(Участок участок);

  /**
   * One mechanic over one stretch. What it does not {@linkplain #ведёт move} changes only at the
   * last tick.
   */
  interface Движение {
    /**
     * The ticks that it can take in one go, from 1, or the given count if fewer. Null is "never".
     */
    @Nullable Дробь длина(@Nullable Дробь неБольше);

    /**
     * A tick before which the variables that it {@linkplain #ведёт moves} stay in their ranges: at
     * best, the first at which one is outside. Null if they always do. Ticks past a given limit are
     * of no interest.
     */
    default @Nullable Дробь покаВнутри(Map<Переменная, Отрезок> рамки, @Nullable Дробь предел) {
      return null;
    }

    /** Takes that many ticks, or fewer. Formulas should be read from the stretch's first world. */
    default void продвинуть(Черновик мир, Дробь тактов) {}
  }

  /** Ends a stretch's last tick, once deliveries have arrived. */
  default void завершитьТакт(Черновик мир) {}

  /**
   * Takes in what other rules have done: after each order, at each stretch's end, and on loading.
   */
  default void сверить(Черновик мир) {}

  /** Applies its part of one unit of an action {@linkplain Действие#сЭффектами with effects}. */
  default void заказано(Черновик мир, Действие действие, Дробь задержка) {}

  /** The game is being closed for some periods: puts off whatever should wait for the player. */
  default void уйти(Черновик мир, Дробь срок) {}

  /**
   * The game is open again. The clock may have jumped, with no tick, past something that was due.
   */
  default void вернуться(Черновик мир) {}

  /** Whether its slice may grow while the quantities do not. If so, no dead end is ever claimed. */
  default boolean копит() {
    return true;
  }

  /** The choices that wait for the player. */
  default List<Развилка> развилки(Обзор мир) {
    return List.of();
  }

  /** A choice. Each answer is an action of the game. */
  record Развилка(String имя, List<Действие> ответы) {}

  /** What it may do to quantities, for proofs and for planners. */
  Влияние влияние(Действительность игра);

  /** {@link Влияние#меняет}, given the only quantities that can be above 0 without it. */
  default Set<Integer> меняет(Действительность игра, Set<Integer> бывают) {
    return влияние(игра).меняет();
  }

  /** What it lacks to raise a variable by so much while the player waits, once things stand so. */
  default Нужда нужда(Переменная переменная, Дробь на, Мир мир, Окружение потом) {
    return Нужда.НЕТ;
  }

  /** Whether it can ever lack {@linkplain #место room}; planners ask for none otherwise. */
  default boolean теснит() {
    return false;
  }

  /** What it lacks to let the player hold so much of a quantity, once things stand so. */
  default Нужда место(int величина, Дробь всего, Окружение потом) {
    return Нужда.НЕТ;
  }

  /** The most of a quantity that it leaves in any world within some ranges; null for no limit. */
  default @Nullable Дробь предел(int величина, Границы границы) {
    return null;
  }

  /** The variables on which the pace of what it brings or {@linkplain #ведёт moves} depends. */
  default Set<Переменная> читает(Действительность игра) {
    return Set.of();
  }

  /** Whether it ever draws. */
  default boolean случайна() {
    return false;
  }

  /** A slice with every trace of a draw that the player has not seen taken out. */
  default Д прогноз(Д доля) {
    return доля;
  }

  /** Draws again whatever the slice holds that the player has not seen: the seed has changed. */
  default void перетянуть(Черновик мир) {}

  /**
   * A slice as maps with string keys, lists, strings and {@link Дробь}s; the same for equal ones.
   */
  Object сохранить(Д доля, Действительность игра);

  /** Reads what {@link #сохранить} wrote at a time; throws {@link Отказ} on anything else. */
  Д загрузить(Узел узел, Действительность игра, Дробь время);
}
