package avt.search.budget;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The most that some totals can be at each step, as a broken line. The first total is all the money
 * earned.
 */
final class КриваяДохода {
  /**
   * The start of one straight stretch.
   *
   * @param уровень the earnings up to which the rates of the stretch that ends here hold
   * @param заказ the last step so far at which an order can have been placed
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Точка(double время, double[] итоги, double уровень, double заказ) {}

  final List<Точка> точки = new ArrayList<>();

  /** The points by total, for a search to look up quickly. */
  private double[][] столбцы = {};

  private int недавнее;

  Точка последняя() {
    return точки.get(точки.size() - 1);
  }

  /** The first point that is not before a step, or else the last. */
  int место(double время) {
    int низ = -1;
    int верх = точки.size() - 1;
    while (верх - низ > 1) {
      int середина = (низ + верх) >>> 1;
      низ = точки.get(середина).время < время ? середина : низ;
      верх = низ == середина ? верх : середина;
    }
    return верх;
  }

  /** A total at a step, which must not be after the last point. */
  double итог(int номер, double время) {
    int место = место(время);
    Точка после = точки.get(место);
    if (место == 0 || время >= после.время) {
      return после.итоги[номер];
    }
    Точка до = точки.get(место - 1);
    double доля = (время - до.время) / (после.время - до.время);
    return (до.итоги[номер] + (после.итоги[номер] - до.итоги[номер]) * доля) * (1 + 1e-14);
  }

  double[] итоги(double время) {
    var итоги = new double[последняя().итоги.length];
    Arrays.setAll(итоги, номер -> итог(номер, время));
    return итоги;
  }

  /** When a total comes to a level, to within a rounding; infinite if it is not on the line. */
  double когда(int номер, double уровень) {
    if (столбцы.length == 0 || столбцы[0].length != точки.size()) {
      столбцы = new double[последняя().итоги.length][];
      Arrays.setAll(столбцы, и -> точки.stream().mapToDouble(точка -> точка.итоги[и]).toArray());
    }
    double[] столбец = столбцы[номер];
    boolean рядом =
        недавнее + 1 < столбец.length
            && столбец[недавнее] < уровень
            && уровень <= столбец[недавнее + 1];
    int низ = рядом ? недавнее : -1;
    int верх = рядом ? недавнее + 1 : столбец.length;
    while (верх - низ > 1) {
      int середина = (низ + верх) >>> 1;
      низ = столбец[середина] < уровень ? середина : низ;
      верх = низ == середина ? верх : середина;
    }
    if (низ < 0 || верх == точки.size()) {
      return низ < 0 ? 0 : Double.POSITIVE_INFINITY;
    }
    недавнее = низ;
    double доля = (уровень - столбец[низ]) / (столбец[верх] - столбец[низ]);
    return точки.get(низ).время + (точки.get(верх).время - точки.get(низ).время) * доля;
  }

  /** The income of the stretch that ends at a point. */
  double доход(int место) {
    Точка до = точки.get(место - 1);
    Точка после = точки.get(место);
    return (после.итоги[0] - до.итоги[0]) / (после.время - до.время) * (1 + 1e-9);
  }
}
