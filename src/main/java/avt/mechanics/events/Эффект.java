package avt.mechanics.events;

import avt.formula.Формула;
import avt.rules.Сумма;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What an event, an option or an action does. Every formula is read first, and the parts are then
 * applied in this order. Events and actions are given by position.
 */
record Эффект(
    List<Сумма> задаёт,
    List<Сумма> даёт,
    List<Наложение> накладывает,
    List<Integer> вызывает,
    List<Integer> заказывает) {
  static final Эффект НИКАКОЙ = new Эффект(List.of(), List.of(), List.of(), List.of(), List.of());

  /** The modifier at a position, for some periods or for good. */
  record Наложение(int модификатор, Optional<Формула> срок) {}

  Эффект {
    задаёт = List.copyOf(задаёт);
    даёт = List.copyOf(даёт);
    накладывает = List.copyOf(накладывает);
    вызывает = List.copyOf(вызывает);
    заказывает = List.copyOf(заказывает);
  }

  /** Every formula of its own. */
  Stream<Формула> формулы() {
    return Stream.concat(
        Stream.concat(задаёт.stream(), даёт.stream()).map(Сумма::формула),
        накладывает.stream().flatMap(наложение -> наложение.срок().stream()));
  }
}
