package avt.model;

/**
 * One thread's work, counted in steps that are weighted to some nanoseconds each. A search that
 * goes by it, and not by the clock, repeats exactly.
 */
public final class СчётчикРаботы {
  /** The steps in one unit of a searcher's work, which takes about a millisecond. */
  public static final long В_ЕДИНИЦЕ = 350_000;

  private long сделано;
  private boolean переполнение;

  public void учесть(long работа) {
    сделано += работа;
  }

  public long сделано() {
    return сделано;
  }

  public void забытьПереполнение() {
    переполнение = false;
  }

  void переполнить() {
    переполнение = true;
  }

  /** Whether a world has met a number too large for a double, or a wait too long to step. */
  public boolean переполнение() {
    return переполнение;
  }
}
