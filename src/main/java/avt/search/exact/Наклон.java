package avt.search.exact;

import avt.formula.Отрезок;

/** How one thing answers a rise in another: not at all, never down, never up, or in any way. */
enum Наклон {
  НЕТ,
  ВВЕРХ,
  ВНИЗ,
  ЛЮБОЙ;

  static Наклон из(boolean вверх, boolean вниз) {
    if (вверх) {
      return вниз ? ЛЮБОЙ : ВВЕРХ;
    }
    return вниз ? ВНИЗ : НЕТ;
  }

  /** The slope of a product, by the range of its other factor. */
  static Наклон множителя(Отрезок отрезок) {
    return из(!отрезок.неВыше(Отрезок.ЛОЖЬ), !отрезок.неотрицателен());
  }

  boolean вверх() {
    return this == ВВЕРХ || this == ЛЮБОЙ;
  }

  boolean вниз() {
    return this == ВНИЗ || this == ЛЮБОЙ;
  }

  /** Two influences side by side. */
  Наклон или(Наклон другой) {
    return из(вверх() || другой.вверх(), вниз() || другой.вниз());
  }

  /** One influence through another. */
  Наклон на(Наклон другой) {
    return из(
        (вверх() && другой.вверх()) || (вниз() && другой.вниз()),
        (вверх() && другой.вниз()) || (вниз() && другой.вверх()));
  }
}
