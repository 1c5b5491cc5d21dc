package avt.strategy;

import avt.formula.Дробь;
import avt.study.Гипотеза;
import avt.tactics.Приговор;
import avt.tactics.Ранжир;
import java.util.List;
import java.util.Optional;

/**
 * The outcome of a comparison: the strategy, its tactics, and which hypotheses were right.
 *
 * @param момент the common moment; empty if no scenario is valid
 * @param места best first, the invalid ones last
 */
public record Истина(
    Optional<Дробь> момент, boolean поГоризонту, List<Место> места, List<Вывод> выводы) {
  /** A scenario at the common moment, with its score if it is valid. */
  public record Место(РеализацияСценария реализация, Optional<Ранжир.Оценка> оценка) {}

  /** The verdict on a hypothesis, and its margin on the first criterion. */
  public record Вывод(Гипотеза гипотеза, Приговор приговор, Optional<Дробь> перевес) {}

  /** The best scenario; empty if none is valid. */
  public Optional<Место> победитель() {
    return места.stream().findFirst().filter(место -> место.оценка().isPresent());
  }
}
