package avt.report.plan;

import avt.ИтогСценария;
import avt.Сравнение;
import java.util.OptionalInt;

/**
 * The part of a comparison that a plan shows.
 *
 * @param этап one stage, counted from 1; empty for all
 * @param соперник one of that stage's plans, counted from 1; empty for the best
 * @param целиком whether to list every step instead of folding the repeats
 */
public record Выборка(
    Сравнение сравнение,
    ИтогСценария сценарий,
    OptionalInt этап,
    OptionalInt соперник,
    boolean целиком) {
  public Выборка {
    if (соперник.isPresent() && этап.isEmpty()) {
      throw new IllegalArgumentException("a rival belongs to a stage");
    }
  }
}
