package avt.search.heuristic;

import java.util.List;

/** An outline, its score and the finished draft that it gave. */
record Набросок(List<Пункт> пункты, double оценка, Черновик итог) {
  /** Scores closer than this differ only by rounding. */
  static final double ШУМ = 1e-14;

  /** Whether it has the better score, or the same in fewer steps. */
  boolean лучше(Набросок другой) {
    return лучше(другой.оценка, другой.итог.шагов());
  }

  boolean лучше(double чемОценка, int чемШагов) {
    return Math.abs(оценка - чемОценка) <= ШУМ * Math.abs(оценка)
        ? итог.шагов() < чемШагов
        : оценка < чемОценка;
  }

  boolean годен() {
    return оценка < Исполнитель.НЕГОДЕН;
  }
}
