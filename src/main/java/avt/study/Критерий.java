package avt.study;

import avt.formula.Формула;
import java.util.Optional;

/**
 * One criterion of a ranking.
 *
 * @param формула present exactly when the measure is a formula
 */
public record Критерий(boolean максимум, Мера мера, Optional<Формула> формула) {
  /** A formula at the common moment, the plan's length, or the time of the plan's own final. */
  public enum Мера {
    ФОРМУЛА,
    ДЕЙСТВИЯ,
    ВРЕМЯ
  }

  /** What is measured, as the study writes it. */
  public String текст() {
    return формула.map(Формула::текст).orElse(мера == Мера.ВРЕМЯ ? "time" : "actions");
  }
}
