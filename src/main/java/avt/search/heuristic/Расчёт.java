package avt.search.heuristic;

import avt.formula.Формула;

/** A formula, with its compiled form. */
record Расчёт(Формула точно, Быстро быстро) {
  /** Reads a packed world. Gives NaN where the formula has no value. */
  @FunctionalInterface
  interface Быстро {
    double из(double[] ячейки);
  }
}
