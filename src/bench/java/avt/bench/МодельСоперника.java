package avt.bench;

import com.google.ortools.sat.BoolVar;
import com.google.ortools.sat.CpModel;
import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import com.google.ortools.sat.LinearExpr;
import com.google.ortools.sat.Literal;
import java.util.ArrayList;

/**
 * A blueprint as a CP-SAT model: one Boolean for each robot and minute, with the stocks substituted
 * out. It is told what a person knows of the puzzle: a robot that comes too late is not built, nor
 * more robots than the factory can use.
 */
final class МодельСоперника {
  /** By robot, the last minutes in which ordering it cannot bring another geode. */
  private static final int[] ПОЗДНО = {3, 5, 3, 1};

  private final CpModel модель = new CpModel();

  МодельСоперника(Чертёж чертёж, int горизонт) {
    int[][] цены = чертёж.цены();
    var заказ = new BoolVar[4][];
    for (int робот = 0; робот < 4; робот++) {
      заказ[робот] = new BoolVar[горизонт - ПОЗДНО[робот]];
      for (int т = 0; т < заказ[робот].length; т++) {
        заказ[робот][т] = модель.newBoolVar("");
      }
    }
    var жеоды = LinearExpr.newBuilder();
    for (int т = 0; т < заказ[3].length; т++) {
      жеоды.addTerm(заказ[3][т], горизонт - т - 1);
      var сейчас = new ArrayList<Literal>();
      for (BoolVar[] робот : заказ) {
        if (т < робот.length) {
          сейчас.add(робот[т]);
        }
      }
      модель.addAtMostOne(сейчас);
      for (int ресурс = 0; ресурс < 3; ресурс++) {
        хватает(заказ, цены, ресурс, т);
      }
    }
    for (int ресурс = 0; ресурс < 3; ресурс++) {
      int расход = Math.max(цены[1][ресурс], Math.max(цены[2][ресурс], цены[3][ресурс]));
      модель.addLessOrEqual(LinearExpr.sum(заказ[ресурс]), расход - (ресурс == 0 ? 1 : 0));
    }
    модель.maximize(жеоды);
  }

  /** All that is spent up to a minute has been mined by then. */
  private void хватает(BoolVar[][] заказ, int[][] цены, int ресурс, int минута) {
    var расход = LinearExpr.newBuilder();
    for (int робот = 0; робот < 4; робот++) {
      for (int т = 0; т <= минута && т < заказ[робот].length; т++) {
        int вес = цены[робот][ресурс] - (робот == ресурс ? Math.max(0, минута - т - 1) : 0);
        if (вес != 0) {
          расход.addTerm(заказ[робот][т], вес);
        }
      }
    }
    модель.addLessOrEqual(расход, ресурс == 0 ? минута : 0);
  }

  /** The proved optimum. */
  long решить(int потоков, int линеаризация) {
    var решатель = new CpSolver();
    решатель.getParameters().setNumWorkers(потоков).setLinearizationLevel(линеаризация);
    if (решатель.solve(модель) != CpSolverStatus.OPTIMAL) {
      throw new IllegalStateException("CP-SAT proved no optimum");
    }
    return Math.round(решатель.objectiveValue());
  }
}
