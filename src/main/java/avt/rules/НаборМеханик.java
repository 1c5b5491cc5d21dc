package avt.rules;

import avt.formula.Показатель;
import java.util.List;

/** A game's mechanics, in the order in which a tick runs them, and the values that they offer. */
public record НаборМеханик(List<Дополнение> механики, List<Показатель> показатели) {
  public НаборМеханик {
    механики = List.copyOf(механики);
    показатели = List.copyOf(показатели);
  }

  public boolean есть() {
    return !механики.isEmpty();
  }
}
