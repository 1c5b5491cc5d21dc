package avt.model;

/** How one thing answers a rise in another: not at all, never down, never up, or in any way. */
public enum Наклон {
  НЕТ,
  ВВЕРХ,
  ВНИЗ,
  ЛЮБОЙ;

  public static Наклон из(boolean вверх, boolean вниз) {
    if (вверх) {
      return вниз ? ЛЮБОЙ : ВВЕРХ;
    }
    return вниз ? ВНИЗ : НЕТ;
  }

  public boolean вверх() {
    return this == ВВЕРХ || this == ЛЮБОЙ;
  }

  public boolean вниз() {
    return this == ВНИЗ || this == ЛЮБОЙ;
  }

  /** Two influences side by side. */
  public Наклон или(Наклон другой) {
    return из(вверх() || другой.вверх(), вниз() || другой.вниз());
  }

  /** One influence through another. */
  public Наклон на(Наклон другой) {
    return из(
        (вверх() && другой.вверх()) || (вниз() && другой.вниз()),
        (вверх() && другой.вниз()) || (вниз() && другой.вверх()));
  }
}
