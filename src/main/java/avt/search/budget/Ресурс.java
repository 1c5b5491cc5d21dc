package avt.search.budget;

import java.util.Arrays;

/**
 * Something that all the units together may take only so much of: money, or the time of a queue.
 */
final class Ресурс {
  /** The least that so many units of an action take, given what one fewer do. It must not fall. */
  interface Расход {
    double на(int действие, int единиц, double прежде);
  }

  /** How much there is. */
  double запас;

  /** Its price at the last solution (a Lagrange multiplier), for the next to start from. */
  double множитель;

  private final Расход расход;
  private final double[][] ряды;

  Ресурс(int действий, Расход расход) {
    this.расход = расход;
    ряды = new double[действий][1];
  }

  /** What each number of units of an action takes, up to so many at least. */
  double[] ряд(int действие, int единиц) {
    double[] ряд = ряды[действие];
    if (единиц >= ряд.length) {
      int было = ряд.length;
      ряд = Arrays.copyOf(ряд, Math.min(ДиапазонЗаказов.МНОГО, единиц + 4 + единиц / 4) + 1);
      for (int и = было; и < ряд.length; и++) {
        ряд[и] = Math.max(ряд[и - 1], расход.на(действие, и, ряд[и - 1]));
      }
      ряды[действие] = ряд;
    }
    return ряд;
  }

  double на(int действие, int единиц) {
    return ряд(действие, единиц)[единиц];
  }

  double на(int[] действия, int[] единиц) {
    double всего = 0;
    for (int действие : действия) {
      всего += на(действие, единиц[действие]);
    }
    return всего;
  }

  /** Lowers a box to what is left after its lowest corner; false if that corner takes too much. */
  boolean сузить(int[] действия, ДиапазонЗаказов брус) {
    double остаток = запас * (1 + 1e-12) - на(действия, брус.низ());
    for (int и = 0; и < действия.length && остаток >= 0; и++) {
      int действие = действия[и];
      int хватает = брус.низ()[действие];
      int много = брус.верх()[действие] + 1;
      double предел = на(действие, хватает) + остаток;
      for (int шаг = 4; много - хватает > 1; шаг *= 2) {
        int проба = Math.min((хватает + много) / 2, хватает + шаг);
        хватает = на(действие, проба) <= предел ? проба : хватает;
        много = хватает == проба ? много : проба;
      }
      брус.верх()[действие] = хватает;
    }
    return остаток >= 0;
  }
}
