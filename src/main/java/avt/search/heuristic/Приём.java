package avt.search.heuristic;

/** One way to make outlines, run a small step at a time. */
interface Приём {
  /** Does one step, and says whether there is another. */
  boolean шагнуть();

  /** The best outline so far. */
  Набросок лучший();
}
