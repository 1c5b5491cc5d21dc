package avt.model;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.world.Мир;
import avt.world.Нужда;
import avt.world.ОчередьИгрока;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A world that a search changes in place. Counts of ticks are whole doubles. One that looks ahead
 * holds only within the present stretch, and is never too long: wait so long, and ask again.
 */
public abstract sealed class Симулятор permits БыстрыйМир, ТочныйМир {
  final МодельИгры модель;
  final СчётчикРаботы работа;

  /** The {@linkplain ОчередьИгрока player's queue}: its entries used, until what time. */
  private double вОчереди;

  private double очередьДо;
  private double последнийЗаказ = Double.NaN;

  Симулятор(МодельИгры модель, СчётчикРаботы работа) {
    this.модель = модель;
    this.работа = работа;
  }

  /** A world of its kind that is blank until it {@linkplain #стать becomes} another. */
  public final Симулятор заготовка() {
    return this instanceof БыстрыйМир
        ? new БыстрыйМир(модель, работа)
        : new ТочныйМир(модель, работа);
  }

  /** Takes on a world of the model's game. */
  public abstract Симулятор загрузить(Мир откуда);

  /** Becomes a copy of another world of its kind. */
  public abstract void стать(Симулятор другой);

  public abstract double время();

  /** The length of a tick; not finite if the clock has stopped. */
  public abstract double такт();

  /** The values that terms read. Not to be changed. */
  public abstract double[] ячейки();

  /** Writes the slots as they would be if every order under way arrived now. */
  abstract void проекция(double[] куда);

  /** Whether the player may act now. */
  public abstract boolean открыто();

  /** The ticks to the first chance to act that is at least so many ticks away. */
  public abstract double доЗахода(double неМеньше);

  /** The ticks before which an order stays illegal, check-ins aside; 0 if it is legal. */
  public abstract double доЗаказа(Оператор оператор, double единиц);

  /** Places an order, if the rules allow it. A unit-priced one may be left half placed. */
  public final boolean заказать(Оператор оператор, double единиц) {
    boolean заочно = !открыто();
    if ((заочно && !встанетВОчередь(оператор, единиц)) || !провести(оператор, единиц)) {
      return false;
    }
    последнийЗаказ = время();
    if (заочно) {
      вОчереди = занято() + (оператор.поштучно ? единиц : 1);
      очередьДо = время() + (доЗахода(1) - 0.5) * такт();
    }
    return true;
  }

  /** The same, whether or not the player is there. */
  public abstract boolean провести(Оператор оператор, double единиц);

  /** Whether the player's queue has room for an order. */
  public final boolean встанетВОчередь(Оператор оператор, double единиц) {
    return занято() + (оператор.поштучно ? единиц : 1) <= оператор.длинаОчереди;
  }

  /**
   * Whether the queue would turn to its next entry now: the player is there, or one has started.
   */
  public final boolean очередьИдёт() {
    return последнийЗаказ == время() || открыто();
  }

  private double занято() {
    return время() < очередьДо ? вОчереди : 0;
  }

  final void загрузитьОчередь(Мир откуда) {
    Optional<ОчередьИгрока> очередь = откуда.ограничения().очередь();
    вОчереди = очередь.map(она -> она.занято(откуда)).orElse(0L);
    очередьДо = очередь.map(она -> она.до().примерно() * (1 - 1e-14)).orElse(0.0);
    последнийЗаказ =
        очередь.isPresent() && откуда.послеЗаказа() ? откуда.время().примерно() : Double.NaN;
  }

  final void взятьОчередь(Симулятор другой) {
    вОчереди = другой.вОчереди;
    очередьДо = другой.очередьДо;
    последнийЗаказ = другой.последнийЗаказ;
  }

  /**
   * Waits so many ticks, or to the end of the stretch, and returns those that passed: none if the
   * clock has stopped, or if an endless wait would bring nothing new.
   *
   * @param грубо whether rates that change a little at every tick may be averaged
   */
  public abstract double ждать(double тактов, boolean грубо);

  /** The count of ticks that the last wait returned, which a double may only have stood for. */
  public Дробь прошлоТочно(double тактов) {
    return Арифметика.точно(тактов);
  }

  /** Whether rates stay as they are until the next order. */
  public abstract boolean неизменен();

  public abstract boolean верно(СкомпилированнаяФормула условие);

  /** The ticks before which a condition that is false now stays so. */
  public abstract double доУсловия(СкомпилированнаяФормула условие, double неДальше);

  /** A formula's {@linkplain Арифметика#порядок(double) order of magnitude}. */
  public abstract double порядок(СкомпилированнаяФормула формула);

  /** The ticks before which a stock stays below a level; 0 if it is not below. */
  public abstract double доЗапаса(int величина, double уровень);

  /** What production adds to a stock in a tick. */
  public abstract double заТакт(int величина);

  /** The part of a unit that production has made but not yet delivered. */
  public abstract double остаток(int величина);

  /** The level at which production of a stock stops. */
  public abstract double потолок(int величина);

  /** A digest of the orders under way that leaves out when they are due. */
  public abstract long ключОчереди();

  /** When an order under way is due, by position from the latest; -1 past the last. */
  public abstract double срок(int заказ);

  /** Lists what the orders under way will bring or give back, the soonest first. */
  public abstract void поставки(Поставки куда);

  /** Whether an order of an action is under way. */
  abstract boolean вПути(Оператор оператор);

  /** Whether periodic payouts bring a quantity, which then does not grow evenly. */
  boolean платится(int величина) {
    return false;
  }

  /** The world itself, where this is the exact simulator. */
  public @Nullable Мир точный() {
    return null;
  }

  /**
   * Makes the game a little easier, so that more of a capped stock is never worse: a store that
   * overflows keeps these remainders, by production, which must be the largest possible. The exact
   * simulator cannot do that.
   */
  public void смягчитьПотолки(double[] остатки) {
    throw new UnsupportedOperationException("the exact world keeps to the rules");
  }

  /** The same as for a double, but with no tolerance in the exact simulator. */
  public double доТочногоМомента(Дробь момент) {
    return доМомента(момент.примерно());
  }

  /** What mechanics lack to raise a variable by so much. */
  Нужда нужда(Переменная переменная, double на) {
    return Нужда.НЕТ;
  }

  /** What mechanics lack to hold so much of a quantity: now, or once the orders have arrived. */
  Нужда место(int величина, double всего, boolean потом) {
    return Нужда.НЕТ;
  }

  /** The whole ticks that fit before a moment; negative if it has passed. */
  public final double доМомента(double момент) {
    double такт = такт();
    if (момент == НИКОГДА || !(такт < НИКОГДА)) {
      return такт < НИКОГДА ? НИКОГДА : 0;
    }
    return Math.floor((момент * (1 + 1e-15) - время()) / такт + 1e-7);
  }
}
