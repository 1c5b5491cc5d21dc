package avt.search.improve;

import avt.search.orders.ЗадачаПоиска;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Draws the kind of the next change: more often those that have lately gained most for their work.
 */
final class ВыборОкрестности {
  private static final double ЗАБЫВАНИЕ = 0.99;

  private final SplittableRandom случай;
  private final Окрестность[] виды;
  private final double[] удачи = new double[Окрестность.values().length];
  private final double[] затраты = new double[удачи.length];

  /** The running sum of the kinds' weights. */
  private final double[] веса;

  ВыборОкрестности(ЗадачаПоиска задача, SplittableRandom случай) {
    this.случай = случай;
    виды =
        Arrays.stream(Окрестность.values())
            .filter(вид -> вид.применима(задача))
            .toArray(Окрестность[]::new);
    веса = new double[виды.length];
  }

  Окрестность выбрать() {
    double жребий = случай.nextDouble() * веса[веса.length - 1];
    int номер = 0;
    while (веса[номер] < жребий) {
      номер++;
    }
    return виды[номер];
  }

  /** The gain is in temperatures. */
  @SuppressWarnings("EnumOrdinal") // Indexes private arrays.
  void учесть(Окрестность вид, double выигрыш, long работа) {
    удачи[вид.ordinal()] += выигрыш > 1e-6 ? Math.min(1000, 0.3 + выигрыш) : 0;
    затраты[вид.ordinal()] += работа;
  }

  @SuppressWarnings("EnumOrdinal")
  void пересмотреть() {
    double всехУдач = 1;
    double всехЗатрат = 1;
    for (int и = 0; и < удачи.length; и++) {
      удачи[и] *= ЗАБЫВАНИЕ;
      затраты[и] *= ЗАБЫВАНИЕ;
      всехУдач += удачи[и];
      всехЗатрат += затраты[и];
    }
    double сумма = 0;
    for (int и = 0; и < виды.length; и++) {
      int вид = виды[и].ordinal();
      double отдача = (удачи[вид] / всехУдач + 0.01) / (затраты[вид] / всехЗатрат + 0.01);
      сумма += виды[и].вес * Math.sqrt(отдача);
      веса[и] = сумма;
    }
  }
}
