package avt.search.bounds;

import avt.search.orders.Проход;

/**
 * A bound on every plan that goes on from a world (an admissible heuristic). It is a cost, so lower
 * is better: the {@linkplain ШкалаВремени step} at which the target is met, or minus the value.
 */
public interface ОценкаСнизу {
  /**
   * A cost that no such plan beats; infinite if there is no plan.
   *
   * @param заказано the units of each action that have been ordered since the start
   * @param порог a cost from which on the exact answer is of no interest
   */
  double оценить(Проход проход, double[] заказано, double порог);
}
