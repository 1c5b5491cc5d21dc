package avt.search.linear;

import avt.model.СчётчикРаботы;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.ojalgo.optimisation.Optimisation;
import org.ojalgo.optimisation.linear.LinearSolver;

/**
 * Solves one program again and again under changing limits, by ojAlgo's dual simplex method.
 *
 * <p>One more variable loosens every row at a heavy price, so there is always a solution, and the
 * proof that limits cannot be met is just a very low bound. Bounds do not trust the solver: they
 * follow from its multipliers by weak duality, with every rounding error counted against them.
 */
final class Решатель {
  /** Exceeds the relative error of a sum of a million products of rounded numbers. */
  private static final double ПОГРЕШНОСТЬ = 2e-10;

  /** Added to the worth of unlimited variables, to make their reduced costs safely negative. */
  private static final double НАДБАВКА = 5e-7;

  /** The solver leaves a fixed variable out of its pivots, which would spoil the next start. */
  private static final double ЛЮФТ = 1e-9;

  private static final double ДОПУСК = 1e-6;

  /** Further limits on one variable. */
  record Рамка(int номер, double от, double до) {}

  /** A solution: its point, a proved bound, and whether it keeps every row. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Решение(double[] точка, double граница, boolean допустимо) {}

  private final Программа программа;
  private final СчётчикРаботы работа;
  private final int столбцов;
  private final double[][] строки;
  private final double[] правые;
  private final double[] цель;
  private final double масштаб;
  private double штраф = 3e3;
  private double надбавка = НАДБАВКА;
  private double[] низ = {};
  private double[] верх = {};
  private double далеко = 100;
  private @Nullable LinearSolver симплекс;

  Решатель(Программа программа, СчётчикРаботы работа) {
    this.программа = программа;
    this.работа = работа;
    столбцов = программа.пределы.size();
    строки = new double[программа.строки.size()][];
    правые = new double[строки.length];
    for (int и = 0; и < строки.length; и++) {
      Форма строка = программа.строки.get(и);
      строки[и] = new double[строка.номера.length];
      Arrays.setAll(строки[и], место -> строка.множители[место].примерно());
      правые[и] = -строка.число.примерно();
    }
    цель = new double[столбцов];
    double наибольший = 0;
    for (int и = 0; и < программа.цель.номера.length; и++) {
      цель[программа.цель.номера[и]] = программа.цель.множители[и].примерно();
      наибольший = Math.max(наибольший, Math.abs(программа.цель.множители[и].примерно()));
    }
    масштаб = наибольший == 0 ? 1 : наибольший;
    учесть(строки.length / 100.0);
  }

  /** Empty if the program is unbounded, or the solver fails on it. */
  Optional<Решение> решить(List<Рамка> рамки) {
    var от = new double[столбцов];
    var до = new double[столбцов];
    Arrays.setAll(до, программа.пределы::get);
    for (Рамка рамка : рамки) {
      от[рамка.номер] = Math.max(от[рамка.номер], рамка.от);
      до[рамка.номер] = Math.min(до[рамка.номер], рамка.до);
      if (от[рамка.номер] > до[рамка.номер]) {
        return Optional.of(new Решение(от, Double.NEGATIVE_INFINITY, false));
      }
    }
    if (симплекс != null) {
      Optional<Решение> решение = продолжить(симплекс, от, до);
      if (решение.isPresent()) {
        return решение;
      }
    }
    Optional<Решение> решение = начать(от, до);
    while (рамки.isEmpty() && штраф < 1e7 && !решение.map(оно -> оно.допустимо).orElse(false)) {
      штраф *= 1e3;
      решение = начать(от, до);
    }
    if (решение.isEmpty()) {
      надбавка = НАДБАВКА * штраф;
      решение = начать(от, до);
      надбавка = НАДБАВКА;
      симплекс = null;
    }
    return решение;
  }

  private Optional<Решение> продолжить(LinearSolver прежний, double[] от, double[] до) {
    for (int и = 0; и < столбцов; и++) {
      if (от[и] != низ[и] || до[и] != верх[и]) {
        // A variable may rest on its upper limit, which must then stay finite.
        double предел =
            Double.isInfinite(до[и]) && Double.isFinite(верх[и]) ? от[и] + далеко : до[и];
        прежний.updateRange(и, от[и], предел + ЛЮФТ);
        низ[и] = от[и];
        верх[и] = предел;
      }
    }
    учесть(0.05 + размер() / 6e4);
    return прочесть(прежний, от, до);
  }

  private Optional<Решение> начать(double[] от, double[] до) {
    низ = от.clone();
    верх = до.clone();
    var цены = new double[столбцов + 1];
    for (int и = 0; и < столбцов; и++) {
      цены[и] = -цель[и] / масштаб - (Double.isInfinite(программа.пределы.get(и)) ? надбавка : 0);
    }
    цены[столбцов] = штраф;
    var сборка = LinearSolver.newBuilder(цены);
    var тело = сборка.inequalities(Arrays.copyOf(правые, строки.length + 1));
    for (int и = 0; и < строки.length; и++) {
      int[] номера = программа.строки.get(и).номера;
      for (int место = 0; место < номера.length; место++) {
        тело.set(и, номера[место], строки[и][место]);
      }
      тело.set(и, столбцов, -1.0);
    }
    // The solver needs at least one row.
    тело.set(строки.length, столбцов, -1.0);
    сборка.lower(от).upper(Arrays.stream(до).map(предел -> предел + ЛЮФТ).toArray());
    var настройки = new Optimisation.Options();
    // The dense tableau is several times faster on programs of this size.
    настройки.sparse = false;
    настройки.iterations_abort = 10 * строки.length + 200;
    симплекс = сборка.build(настройки);
    учесть(0.3 + размер() / 6e3);
    return прочесть(симплекс, от, до);
  }

  private Optional<Решение> прочесть(LinearSolver готовый, double[] от, double[] до) {
    Optimisation.Result ответ = готовый.solve();

    if (ответ.getState().isOptimal()) {
      var точка = new double[столбцов];
      for (int и = 0; и < столбцов; и++) {
        точка[и] = ответ.doubleValue(и);
      }
      double уступка = ответ.doubleValue(столбцов);
      double граница = доказать(готовый, от, до);
      if (Double.isFinite(уступка) && Double.isFinite(граница)) {
        for (double число : точка) {
          далеко = Math.max(далеко, 4 * число);
        }
        return Optional.of(new Решение(точка, граница, уступка < ДОПУСК));
      }
    }
    симплекс = null;
    return Optional.empty();
  }

  private void учесть(double единиц) {
    работа.учесть((long) (единиц * СчётчикРаботы.В_ЕДИНИЦЕ));
  }

  /** Holds for any multipliers that are not negative, however poor. */
  private double доказать(LinearSolver готовый, double[] от, double[] до) {
    double[] остатки = цель.clone();
    double[] размах = Arrays.stream(цель).map(Math::abs).toArray();
    double граница = программа.цель.число.примерно();
    double всего = Math.abs(граница);
    for (int и = 0; и < строки.length; и++) {
      double вес = Math.abs(готовый.getDualMultiplier(и)) * масштаб;
      граница += вес * правые[и];
      всего += Math.abs(вес * правые[и]);
      int[] номера = программа.строки.get(и).номера;
      for (int место = 0; место < номера.length; место++) {
        остатки[номера[место]] -= вес * строки[и][место];
        размах[номера[место]] += Math.abs(вес * строки[и][место]);
      }
    }
    for (int и = 0; и < столбцов; и++) {
      // A column's sum has at most some thousands of terms.
      double остаток = остатки[и] + размах[и] * ПОГРЕШНОСТЬ / 200;
      double вклад = остаток * (остаток > 0 ? до[и] : от[и]);
      граница += вклад;
      всего += Math.abs(вклад);
    }
    return граница + всего * ПОГРЕШНОСТЬ;
  }

  /**
   * Proportional to the time of a solution: the tableau's cells, and more pivots in a large one.
   */
  private double размер() {
    return строки.length * (double) столбцов * Math.max(1, строки.length / 250.0);
  }
}
