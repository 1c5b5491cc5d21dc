package avt.model;

/**
 * One thread's work, counted in steps that are weighted to some nanoseconds each. A search that
 * goes by it, and not by the clock, repeats exactly.
 */
public final class СчётчикРаботы {
  private long сделано;
  private boolean переполнение;

  public void учесть(long работа) {
    сделано += работа;
  }

  public long сделано() {
    return сделано;
  }

  void переполнить() {
    переполнение = true;
  }

  /** Whether the fast world has met a number too large for a double. */
  public boolean переполнение() {
    return переполнение;
  }
}
