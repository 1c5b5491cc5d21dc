package avt.document;

import avt.message.Место;
import avt.message.Отказ;
import java.util.List;
import java.util.stream.Stream;

/** A node of a document. Immutable. Asking for a shape that it lacks throws {@link Отказ}. */
public sealed interface Узел permits Скаляр, Список, Карта {
  Место место();

  /** Whether nothing, {@code ~} or {@code null} was written here. */
  default boolean пуст() {
    return false;
  }

  default Скаляр скаляр() {
    if (this instanceof Скаляр скаляр) {
      return скаляр;
    }
    throw new Отказ(место(), "document.expected_value");
  }

  /** This map; nothing reads as an empty one. */
  default Карта карта() {
    if (this instanceof Карта карта) {
      return карта;
    }
    if (пуст()) {
      return new Карта(место(), List.of());
    }
    throw new Отказ(место(), "document.expected_map");
  }

  /** This list's items; nothing reads as an empty list, and a single value as a list of one. */
  default List<Узел> элементы() {
    if (this instanceof Список список) {
      return список.узлы();
    }
    if (this instanceof Карта) {
      throw new Отказ(место(), "document.expected_list");
    }
    return пуст() ? List.of() : List.of(this);
  }

  /** Every value in it, at any depth. */
  default Stream<Скаляр> значения() {
    if (this instanceof Карта карта) {
      return карта.поля().stream().flatMap(поле -> поле.значение().значения());
    }
    return this instanceof Список список
        ? список.узлы().stream().flatMap(Узел::значения)
        : Stream.of(скаляр());
  }
}
