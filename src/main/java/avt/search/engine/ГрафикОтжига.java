package avt.search.engine;

import avt.search.orders.Оценщик;

/**
 * How hot and how long each of a line's coolings is (its annealing schedule). The more orders share
 * a plan's value, the less one matters, so a long list starts cooler. The temperature is then kept
 * where the search only just finds its way back: it rises after a cooling that ends where it began,
 * and falls after one that ends clearly worse. Now and then a cooling starts far hotter, to find a
 * plan of another kind.
 */
final class ГрафикОтжига {
  private static final double ПЕРВЫЙ_ЦИКЛ = 3e6;
  private static final double НАИБОЛЬШИЙ_ЦИКЛ = 1e10;
  private static final int НАИМЕНЬШЕ_ПРОБ = 100;

  /** The last temperature, as a share of the usual first one. */
  private static final double ОХЛАЖДЕНИЕ = 0.03;

  private static final double НАИБОЛЬШИЙ_ЖАР = 0.15;

  /** A list so long would take more than one cooling to get back into order. */
  private static final int ДЛИННЫЙ_СПИСОК = 300;

  /** What money left at the horizon may be worth. Which suits a game is found by trying them. */
  private static final double[] ВЕСА_БЫСТРОГО = {0.3, 1, 0, 0};

  private static final double[] ВЕСА_ДОЛГОГО = {1, 0.1, 1, 0.3};

  private final boolean долгий;
  private double цикл;
  private double множитель = 1;
  private double жар;
  private double холод;
  private boolean горячий;
  private int циклов;
  private int номерВеса;

  /**
   * A long schedule soon comes to a few slow coolings, and a short one keeps to many quick ones.
   */
  ГрафикОтжига(boolean долгий) {
    this.долгий = долгий;
    цикл = долгий ? 1.6 * ПЕРВЫЙ_ЦИКЛ : ПЕРВЫЙ_ЦИКЛ;
  }

  /** Plans a cooling of the list that an evaluator holds. */
  void начать(Оценщик оценщик) {
    var задача = оценщик.задача;
    int пунктов = Math.min(оценщик.список.длина(), задача.пределШагов) + 10;
    // A value that moves in coarse steps needs heat enough to cross one.
    double шаг = Math.exp(-Math.abs(оценщик.исход().цена()));
    if (задача.наВремя) {
      шаг = 4 * оценщик.снимок(0).мир.такт() * Math.exp(-оценщик.исход().цена());
    }
    жар = множитель * Math.max(3.5 / Math.pow(пунктов, 1.5), шаг < 0.03 ? шаг : 0.03);
    boolean длинный = пунктов > ДЛИННЫЙ_СПИСОК;
    холод = жар * ОХЛАЖДЕНИЕ;
    горячий = долгий ? циклов < (длинный ? 4 : 3) : циклов % 3 == 2 && !длинный;
    if (горячий) {
      жар = Math.max(жар, Math.min(НАИБОЛЬШИЙ_ЖАР, жар * (циклов % 2 == 0 && !длинный ? 40 : 8)));
    }
    double сделано = оценщик.исполнитель.работа.сделано();
    цикл = Math.max(цикл, Math.min(сделано, (double) НАИМЕНЬШЕ_ПРОБ * оценщик.затрачено()));
  }

  double жар() {
    return жар;
  }

  double холод() {
    return холод;
  }

  long цикл() {
    return (long) цикл;
  }

  double вес() {
    double[] веса = долгий ? ВЕСА_ДОЛГОГО : ВЕСА_БЫСТРОГО;
    return веса[номерВеса % веса.length];
  }

  int циклов() {
    return циклов;
  }

  /**
   * Learns from a cooling.
   *
   * @param потеря how much dearer it ended than it began
   * @param сделано all the line's work so far
   */
  void учесть(boolean удача, double потеря, long сделано) {
    циклов++;
    номерВеса += удача && циклов > 2 ? 0 : 1;
    if (!удача && !горячий && потеря < 0.01 * жар) {
      множитель = Math.min(30, множитель * 2);
    } else if (!удача && !горячий && потеря > 0.3 * жар) {
      множитель = Math.max(1e-3, множитель / 1.6);
    }
    цикл =
        долгий
            ? Math.min(цикл * 2.5, НАИБОЛЬШИЙ_ЦИКЛ)
            : Math.min(цикл * 1.3, ПЕРВЫЙ_ЦИКЛ + сделано / 3.0);
  }
}
