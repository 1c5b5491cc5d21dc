package avt.search.orders;

import avt.model.Оператор;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a list of orders. Waits are no entries: they follow from the rules.
 *
 * @param номер the action's position in the game, or the threshold's in the model
 * @param число what its kind says
 * @param вариант chooses among rival suppliers and exchanges
 * @param вместе whether it waits until the next entry can be paid at the same moment
 */
public record Пункт(Вид вид, int номер, double число, int вариант, boolean вместе) {
  /** What an entry does. */
  public enum Вид {
    /** Orders so many units. */
    ПАРТИЯ,
    /** Orders all that can be paid once one unit can. */
    ВСЁ,
    /** Orders the most that can be paid by the horizon. */
    ПРЕДЕЛ,
    /** Resets once that gives so much; a negative number is a multiple of what it gives now. */
    СБРОС,
    /** Waits for a time. */
    ПАУЗА,
    /** Stands for the orders that take a threshold to its next level. */
    ПОРОГ,
    /** Stands for the orders that the next milestone or the target needs. */
    ЦЕЛЬ
  }

  public static Пункт из(Вид вид, int номер, double число) {
    return new Пункт(вид, номер, число, 0, false);
  }

  public static Пункт партия(Оператор оператор, double единиц) {
    return из(Вид.ПАРТИЯ, оператор.номер, единиц);
  }

  public static Пункт пауза(double до) {
    return из(Вид.ПАУЗА, -1, до);
  }

  /** Whether it is an order of the action at its {@link #номер}. */
  public boolean заказ() {
    return вид.compareTo(Вид.СБРОС) <= 0;
  }

  public boolean заказ(int действие) {
    return номер == действие && заказ();
  }

  /** Written out, as the generated one is slow to start and is called for most tries. */
  @Override
  public boolean equals(@Nullable Object объект) {
    return объект instanceof Пункт другой
        && вид == другой.вид
        && номер == другой.номер
        && число == другой.число
        && вариант == другой.вариант
        && вместе == другой.вместе;
  }

  @Override
  public int hashCode() {
    return номер;
  }

  public Пункт с(Вид другой, double другое) {
    return new Пункт(другой, номер, другое, вариант, вместе);
  }

  public Пункт сВариантом(int другой) {
    return new Пункт(вид, номер, число, другой, вместе);
  }

  public Пункт соСледующим(boolean ли) {
    return new Пункт(вид, номер, число, вариант, ли);
  }
}
