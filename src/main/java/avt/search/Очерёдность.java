package avt.search;

import avt.formula.Дробь;
import avt.search.engine.Движок;

/** How often a prover gets a slice of work beside the engine. */
final class Очерёдность {
  /** The work that the engine does alone, unless a proof is in reach. */
  private static final int ФОРА = 3000;

  /** A proof is in reach if the engine is stuck on a short list, or a bound is this near. */
  private static final double БЛИЗКАЯ_ГРАНИЦА = 0.05;

  private static final int РЕДКО = 8;

  private Очерёдность() {}

  /**
   * The rounds in which a prover gets one slice: 1 where a proof is in reach, and 0 for none yet.
   *
   * @param сделано the work of the rounds so far
   */
  static int кругов(boolean линейный, Движок движок, Сводка сводка, long сделано) {
    if (линейный && !движок.сОбменами()) {
      return движок.застой() && сделано >= ФОРА ? РЕДКО : 0;
    }
    double значение = сводка.лучшая().map(находка -> находка.значение().примерно()).orElse(0.0);
    double граница = сводка.граница().map(Дробь::примерно).orElse(Double.NaN);
    if (движок.застой() || Math.abs(граница - значение) <= БЛИЗКАЯ_ГРАНИЦА * Math.abs(значение)) {
      return 1;
    }
    return сделано >= (линейный ? ФОРА / 24 : ФОРА) ? РЕДКО : 0;
  }
}
