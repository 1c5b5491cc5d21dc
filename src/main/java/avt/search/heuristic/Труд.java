package avt.search.heuristic;

/** One searcher's count of work, in steps that take about a nanosecond each. */
final class Труд {
  static final long В_ЕДИНИЦЕ = 1_000_000;

  private long сделано;
  private boolean переполнено;

  /** The most stretches in one wait for a target, which may never come. */
  int окно = Черновик.ПРЕДЕЛ_УЧАСТКОВ;

  void учесть(long шагов) {
    сделано += шагов;
  }

  long сделано() {
    return сделано;
  }

  /** Notes that a value which matters did not fit a double. */
  void переполнить() {
    переполнено = true;
  }

  boolean переполнено() {
    return переполнено;
  }
}
