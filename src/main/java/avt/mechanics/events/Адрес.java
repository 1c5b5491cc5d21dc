package avt.mechanics.events;

import avt.formula.Показатель;
import java.util.Optional;

/** The name of an event, a modifier or a total, with its place if it has a scope. */
record Адрес(String имя, Optional<String> место) {
  /** As files and formulas spell it: {@code drought} or {@code drought(north)}. */
  @Override
  public String toString() {
    return Показатель.запись(имя, место.stream().toList());
  }
}
