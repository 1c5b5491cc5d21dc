package avt.search.beam;

import avt.search.orders.Пункт;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The entries that lead to a world. A longer path shares the one that it extends. */
record Путь(@Nullable Путь прежний, List<Пункт> последние) {
  List<Пункт> пункты() {
    var части = new ArrayDeque<List<Пункт>>();
    for (Путь путь = this; путь != null; путь = путь.прежний) {
      части.addFirst(путь.последние);
    }
    return части.stream().flatMap(List::stream).toList();
  }
}
