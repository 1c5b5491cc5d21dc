package avt.search.bounds;

import avt.model.СчётчикРаботы;
import avt.search.orders.Проход;
import org.jspecify.annotations.Nullable;

/** The bounds that a search asks of its nodes. A dear one is asked only as often as it pays. */
public final class ОценкиУзлов {
  private static final int СОБЫТИЙ = 400;

  /**
   * A node that is ruled out saves the work of so many bounds, if no cheap one would soon do that.
   */
  private static final int ЭКОНОМИЯ = 5;

  /** The bound is never asked for less than this share of the work, so that it can come back. */
  private static final double НАИМЕНЬШАЯ_ДОЛЯ = 0.02;

  private static final long НАИБОЛЬШИЙ_ЗАДЕЛ = 20_000_000;

  public final ШкалаЦены шкала;
  public final СчётчикРаботы работа;
  private final @Nullable ОценкаСнизу дорогая;
  private @Nullable ОценкаСнизу дешёвая;
  private final boolean наВремя;
  private double задел = НАИБОЛЬШИЙ_ЗАДЕЛ / 4.0;
  private long учтено;

  /** Without a model of costs, only the clock bounds anything. */
  public ОценкиУзлов(
      ШкалаЦены шкала, @Nullable МодельЗатрат модель, boolean наВремя, СчётчикРаботы работа) {
    this.шкала = шкала;
    this.работа = работа;
    this.наВремя = наВремя;
    дорогая = модель == null ? null : new Релаксация(модель, СОБЫТИЙ, работа);
  }

  /** Takes a bound that costs no more than a step, in place of the last such one. */
  public void добавить(ОценкаСнизу оценка) {
    дешёвая = оценка;
  }

  public double быстро(Проход проход, double[] заказано) {
    double оценка = наВремя ? шкала.время.шагов(проход.мир.время()) : Double.NEGATIVE_INFINITY;
    return дешёвая == null
        ? оценка
        : Math.max(оценка, дешёвая.оценить(проход, заказано, Double.POSITIVE_INFINITY));
  }

  public double тщательно(Проход проход, double[] заказано, double порог) {
    задел = Math.min(НАИБОЛЬШИЙ_ЗАДЕЛ, задел + НАИМЕНЬШАЯ_ДОЛЯ * (работа.сделано() - учтено));
    учтено = работа.сделано();
    if (дорогая == null || задел < 0) {
      return Double.NEGATIVE_INFINITY;
    }
    double оценка = дорогая.оценить(проход, заказано, порог);
    // With no plan to beat, the bound earns its keep by ranking.
    boolean помогла = оценка >= порог || порог == Double.POSITIVE_INFINITY;
    задел += (работа.сделано() - учтено) * (!помогла ? -1.0 : дешёвая == null ? ЭКОНОМИЯ : 0);
    учтено = работа.сделано();
    return оценка;
  }
}
