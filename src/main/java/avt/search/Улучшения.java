package avt.search;

import java.time.Duration;
import java.util.Optional;

/** Notes when a search last found a better plan, which tells how settled it is. */
public final class Улучшения {
  /** The engine's values and the judge's differ by less than this share. */
  private static final double ТОЧНОСТЬ = 1e-9;

  /**
   * The last gain of a search.
   *
   * @param выигрыш its size, as a share of the value; 0 if the first plan was never bettered
   * @param доля the share of the search's counted work that came before it
   * @param когда the real time before it
   */
  public record Последнее(double выигрыш, double доля, Duration когда) {}

  private final int знак;
  private double лучшее = Double.NaN;
  private double выигрыш;
  private long работа;
  private Duration когда = Duration.ZERO;

  Улучшения(ЦельПоиска цельПоиска) {
    знак = цельПоиска instanceof ЦельПоиска.Максимум ? 1 : -1;
  }

  void учесть(double значение, long сделано, Duration прошло) {
    double доля = знак * (значение - лучшее) / Math.max(Math.abs(значение), Math.abs(лучшее));
    if (Double.isFinite(значение) && (Double.isNaN(лучшее) || доля > ТОЧНОСТЬ)) {
      выигрыш = Double.isNaN(лучшее) ? 0 : доля;
      лучшее = значение;
      работа = сделано;
      когда = прошло;
    }
  }

  Optional<Последнее> последнее(long сделано) {
    return Double.isNaN(лучшее)
        ? Optional.empty()
        : Optional.of(new Последнее(выигрыш, (double) работа / Math.max(1, сделано), когда));
  }
}
