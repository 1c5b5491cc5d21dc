package avt.search.heuristic;

import avt.formula.Переменная;
import avt.world.Нужда;

/**
 * A mutable world on which plans are tried: all that the heuristics ask of a simulator. Counts of
 * ticks and units are whole doubles, and infinity is "never". A formula with no value gives NaN.
 */
interface Стенд {
  Стенд копия();

  double время();

  /** The most stretches that one wait may take. */
  default int пределУчастков() {
    return Черновик.ПРЕДЕЛ_УЧАСТКОВ;
  }

  double значение(Расчёт расчёт);

  /** A value as it would be if every order under way arrived now. */
  double ожидаемое(Расчёт расчёт);

  /** A value's {@linkplain Округление#порядок logarithm}, which is finite however large it is. */
  double порядок(Расчёт расчёт);

  /** Places an order if the rules and the schedule allow it now. */
  boolean заказать(Рецепт рецепт, double единиц);

  /** The ticks, from 1, before which an order stays impossible if the rates stay as they are. */
  double доЗаказа(Рецепт рецепт, double единиц);

  /** The same for a condition, looking no further than so many ticks. */
  double доУсловия(Условие условие, double неДальше);

  /** The whole ticks of the present length that fit before the horizon. */
  double доГоризонта();

  /**
   * Lets ticks pass, but no further than a delivery or a change of rates, and says how many did.
   *
   * @param грубо so many ticks may pass at the present rates, where an estimate will do
   */
  double ждать(double тактов, double грубо);

  /** What the mechanics lack to raise a variable by so much, once all orders have arrived. */
  default Нужда нужда(Переменная переменная, double на) {
    return Нужда.НЕТ;
  }

  /** How many of some units can be ordered before a mechanic takes away what they give. */
  default double вместится(Рецепт рецепт, double единиц) {
    return единиц;
  }
}
