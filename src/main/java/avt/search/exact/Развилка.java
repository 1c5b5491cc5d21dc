package avt.search.exact;

/** The ways on from one world, given out one at a time. */
interface Развилка {
  /** Does a little work, which may add a fork to the descent; false once nothing is left. */
  boolean дальше();

  /** A path such that nothing left here is better than the best that can follow it. */
  Тропа тропа();
}
