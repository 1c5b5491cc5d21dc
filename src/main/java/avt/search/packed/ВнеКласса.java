package avt.search.packed;

import avt.formula.Дробь;

/** The request has a term that the packed search does not model, or a number too large for it. */
final class ВнеКласса extends RuntimeException {
  private static final long serialVersionUID = 1;

  ВнеКласса() {
    super(null, null, false, false);
  }

  static void если(boolean условие) {
    if (условие) {
      throw new ВнеКласса();
    }
  }

  /** A whole number of at most so many bits. */
  static long целое(Дробь число, int бит) {
    если(!число.целая() || число.длина() > бит);
    return число.вЦелое();
  }
}
