package avt;

/**
 * A criterion of the ranking.
 *
 * @param текст what is measured: a formula, {@code actions} or {@code time}
 */
public record Мерило(boolean максимум, String текст) {
  /** Whether its scores are times, in periods. */
  public boolean время() {
    return текст.equals("time");
  }
}
