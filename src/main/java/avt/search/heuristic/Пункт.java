package avt.search.heuristic;

/**
 * One line of a plan's outline: some units of an action, each lot ordered when it is first legal.
 *
 * @param единиц in all; infinity is "for as long as it can be done"
 * @param партия the size of a lot; 0 is "as many as can be paid for"
 * @param рост a lot is at least this share of the units ordered before it
 * @param пауза the ticks to wait first; infinity is "until the horizon"
 */
record Пункт(Рецепт рецепт, double единиц, double партия, double рост, double пауза) {
  static final double БЕЗ_КОНЦА = Double.POSITIVE_INFINITY;

  /** One order. */
  static Пункт из(Рецепт рецепт, double единиц) {
    return new Пункт(рецепт, единиц, единиц, 0, 0);
  }

  /** One order of all that can be paid for. */
  static Пункт наВсё(Рецепт рецепт) {
    return new Пункт(рецепт, 1, 0, 0, 0);
  }

  Пункт сПаузой(double тактов) {
    return new Пункт(рецепт, единиц, партия, рост, тактов);
  }

  /** Whether it runs on to the end of the game. */
  boolean последний() {
    return единиц == БЕЗ_КОНЦА || пауза == БЕЗ_КОНЦА;
  }
}
