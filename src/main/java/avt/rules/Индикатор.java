package avt.rules;

import avt.formula.Формула;
import java.util.List;
import java.util.Optional;

/**
 * A figure to show with a result. Nothing in play reads it.
 *
 * @param шкалы the first that applies is used, and the last always does
 * @param полосы the first that applies is shown
 */
public record Индикатор(String имя, Формула значение, List<Шкала> шкалы, List<Полоса> полосы) {
  public Индикатор {
    шкалы = List.copyOf(шкалы);
    полосы = List.copyOf(полосы);
  }

  /** A gauge's title, and the formula for its pointer. */
  public record Шкала(Формула условие, Надпись заголовок, Optional<Формула> положение) {}

  /** A named state. Its colour is {@code #} and six or eight hexadecimal digits. */
  public record Полоса(Формула условие, Надпись надпись, Optional<String> цвет) {}
}
