package avt.search.packed;

/**
 * What one unit of an action does to one row, in the row's scaled units.
 *
 * @param цена paid for good
 * @param занято held until the gain arrives
 * @param порог what the row must hold, though none of it is taken
 * @param лаг ticks until the gain arrives
 * @param простой growth lost each tick until then, because producers are spent or held
 * @param наклон the change in growth a tick from then on
 */
record Вклад(
    int ряд, long цена, long занято, long порог, int лаг, long даёт, long простой, long наклон) {
  /** The change in the row, so many ticks after the order. */
  long через(int тактов) {
    return тактов < лаг
        ? -цена - занято - простой * тактов
        : даёт - цена - простой * лаг + наклон * (тактов - лаг);
  }

  /** What the row must hold for the order to be legal. */
  long нужно() {
    return цена + занято + порог;
  }

  boolean прибавляет() {
    return даёт > 0 || наклон > 0;
  }

  /** The ticks until a contribution that {@link #прибавляет} first does. */
  int первыйПлод() {
    return даёт > 0 ? лаг : лаг + 1;
  }

  /** Whether it slows the row's growth, so that an earlier order can leave less. */
  boolean тормозит() {
    return наклон < 0 || (простой > 0 && лаг > 0);
  }
}
