package avt.world;

import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Дополнение;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rules beyond the core, which keep a slice of each world. A mechanic is immutable, and so is its
 * slice, which must have {@code equals} and {@code hashCode}.
 *
 * <p>A tick runs production, then each mechanic's {@link Движение}, then deliveries, then each
 * mechanic's {@link #завершитьТакт}. Orders come after that.
 *
 * <p>It may also implement {@link СоСлучаем}, {@link СВыбором}, {@link СТаймерами}, {@link
 * ОтложенныеЭффекты}, {@link СПределами} and {@link СНуждами}.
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

    /**
     * What it pays at fixed intervals without ending the stretch. It reads only the first world.
     */
    default List<Выплата> выплаты() {
      return List.of();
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

  /** What it may do to quantities, for proofs and for planners. */
  Влияние влияние(Действительность игра);

  /**
   * A slice as maps with string keys, lists, strings and {@link Дробь}s; the same for equal ones.
   */
  Object сохранить(Д доля, Действительность игра);

  /** Reads what {@link #сохранить} wrote at a time; throws {@link Отказ} on anything else. */
  Д загрузить(Узел узел, Действительность игра, Дробь время);
}
