package avt.search.heuristic;

import java.util.Arrays;

/** The tick, the rates and the caps of a packed world, and what they make of it. Immutable. */
final class Темп {
  final double такт;
  private final Правила правила;

  /** By quantity: the growth a tick, then the cap. */
  private final double[] потоки;

  Темп(Правила правила, double[] ячейки) {
    this.правила = правила;
    такт = 1 / правила.тактов.быстро().из(ячейки);
    потоки = new double[2 * правила.запасы.length];
    for (Правила.Приток приток : правила.притоки) {
      Расчёт потолок = приток.потолок();
      потоки[2 * приток.величина()] = приток.скорость().быстро().из(ячейки) * такт;
      потоки[2 * приток.величина() + 1] =
          потолок == null ? Double.POSITIVE_INFINITY : Округление.вниз(потолок.быстро().из(ячейки));
    }
  }

  boolean идёт() {
    return такт > 0 && такт < Double.POSITIVE_INFINITY;
  }

  boolean тотЖе(Темп другой) {
    return такт == другой.такт && Arrays.equals(потоки, другой.потоки);
  }

  /** Whether waiting changes any of some cells. */
  boolean движет(int[] какие, double[] ячейки) {
    for (int ячейка : какие) {
      if (ячейка == ячейки.length - 1) {
        return true;
      }
      if (ячейка < правила.запасы.length) {
        double заТакт = потоки[2 * ячейка];
        if (заТакт > 0
            ? ячейки[ячейка] < потоки[2 * ячейка + 1]
            : заТакт < 0 && ячейки[ячейка] > 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** The ticks until a stock reaches a level that is above it. */
  double доУровня(double[] ячейки, int величина, double уровень) {
    double заТакт = потоки[2 * величина];
    double нужно = уровень - ячейки[величина] - ячейки[правила.ячейки.остаток(величина)];
    return заТакт > 0 && уровень <= потоки[2 * величина + 1]
        ? Math.max(1, Округление.вверх(нужно / заТакт))
        : Double.POSITIVE_INFINITY;
  }

  /** Lets ticks pass in some cells, and returns them. */
  double[] прогнать(double[] ячейки, double тактов) {
    for (Правила.Приток приток : правила.притоки) {
      int величина = приток.величина();
      int остаток = правила.ячейки.остаток(величина);
      double прирост = ячейки[остаток] + потоки[2 * величина] * тактов;
      double целых = Округление.вниз(прирост);
      double стало = ячейки[величина] + целых;
      ячейки[остаток] = стало >= 0 && прирост > целых ? прирост - целых : 0;
      ячейки[величина] =
          Math.max(0, Math.min(стало, Math.max(ячейки[величина], потоки[2 * величина + 1])));
    }
    ячейки[ячейки.length - 1] += такт * тактов;
    return ячейки;
  }

  /** The ticks until a moment, as a fraction; what is whole but for rounding is made whole. */
  double доМомента(double сейчас, double момент) {
    double тактов = (момент - сейчас) / такт;
    double целых = Math.rint(тактов);
    return Math.abs(тактов - целых) < 1e-7 + 1e-14 * момент / такт ? целых : тактов;
  }
}
