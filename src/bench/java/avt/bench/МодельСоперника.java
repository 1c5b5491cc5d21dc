package avt.bench;

import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.IntVar;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.SatParameters;
import java.util.function.Consumer;

/**
 * A blueprint as a CP-SAT model: for each robot and minute, how many have been ordered so far, with
 * the stocks substituted out. That solves faster than a Boolean for each order. The model is told
 * what a person knows of the puzzle: a robot that comes too late is not built, nor more robots than
 * the factory can use.
 */
final class МодельСоперника {
  /** By robot, the last minutes in which ordering it cannot bring another geode. */
  private static final int[] ПОЗДНО = {3, 5, 3, 1};

  private final CpModel модель = new CpModel();
  private final int[][] цены;
  private final IntVar[][] заказано;

  МодельСоперника(Чертёж чертёж, int горизонт) {
    цены = чертёж.цены();
    заказано = new IntVar[4][горизонт - 1];
    for (int минута = 0; минута < горизонт - 1; минута++) {
      одинЗаказ(минута, горизонт);
      for (int ресурс = 0; ресурс < 3; ресурс++) {
        хватает(ресурс, минута);
      }
    }
    модель.maximize(LinearExpr.sum(заказано[3]));
  }

  private void одинЗаказ(int минута, int горизонт) {
    var новых = LinearExpr.newBuilder();
    for (int робот = 0; робот < 4; робот++) {
      if (минута >= горизонт - ПОЗДНО[робот]) {
        заказано[робот][минута] = заказано[робот][минута - 1];
        continue;
      }
      заказано[робот][минута] = модель.newIntVar(0, робот == 3 ? горизонт : хватит(робот), "");
      новых.add(заказано[робот][минута]);
      if (минута > 0) {
        новых.addTerm(заказано[робот][минута - 1], -1);
        модель.addLessOrEqual(заказано[робот][минута - 1], заказано[робот][минута]);
      }
    }
    модель.addLessOrEqual(новых, 1);
  }

  private int хватит(int робот) {
    return Math.max(цены[1][робот], Math.max(цены[2][робот], цены[3][робот]))
        - (робот == 0 ? 1 : 0);
  }

  /** All that is spent up to a minute has been mined by then. */
  private void хватает(int ресурс, int минута) {
    var расход = LinearExpr.newBuilder();
    for (int робот = 0; робот < 4; робот++) {
      if (цены[робот][ресурс] > 0) {
        расход.addTerm(заказано[робот][минута], цены[робот][ресурс]);
      }
    }
    for (int раньше = 0; раньше < минута - 1; раньше++) {
      расход.addTerm(заказано[ресурс][раньше], -1);
    }
    модель.addLessOrEqual(расход, ресурс == 0 ? минута : 0);
  }

  /** The proved optimum. */
  long решить(Consumer<SatParameters.Builder> настройка) {
    var решатель = new CpSolver();
    настройка.accept(решатель.getParameters());
    if (решатель.solve(модель) != CpSolverStatus.OPTIMAL) {
      throw new IllegalStateException("CP-SAT proved no optimum");
    }
    return Math.round(решатель.objectiveValue());
  }
}
