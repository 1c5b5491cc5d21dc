package avt.mechanics.events;

import avt.document.Карта;
import avt.message.Отказ;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jgrapht.Graphs;
import org.jgrapht.alg.cycle.CycleDetector;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedPseudograph;
import org.jgrapht.traverse.TopologicalOrderIterator;

/**
 * Refuses chains of {@code fire} and {@code do} that nothing can stop, or that branch too far. A
 * loop with a condition in it is left to be caught if it runs.
 */
final class ПроверкаЦепочек {
  private static final List<String> ТОРМОЗА =
      List.of("cost", "uses", "requires", "limit", "delay", "cancel");

  private ПроверкаЦепочек() {}

  static void проверить(ПравилаСобытий правила, List<Карта.Поле> действия) {
    // Events come first, then actions. An edge leads only into what is sure to happen.
    int событий = правила.события().size();
    var граф = new DirectedPseudograph<Integer, DefaultEdge>(DefaultEdge.class);
    IntStream.range(0, событий + действия.size()).forEach(граф::addVertex);
    for (int от : граф.vertexSet()) {
      for (Эффект эффект :
          от < событий
              ? немедленные(правила.события().get(от))
              : List.of(правила.уДействий().get(от - событий))) {
        эффект.вызывает().stream()
            .filter(номер -> правила.события().get(номер).требует().isEmpty())
            .forEach(номер -> граф.addEdge(от, номер));
        эффект.заказывает().stream()
            .filter(
                номер ->
                    действия.get(номер).значение() instanceof Карта карта
                        && ТОРМОЗА.stream().noneMatch(карта::есть))
            .forEach(номер -> граф.addEdge(от, событий + номер));
      }
    }
    var вКруге = new TreeSet<>(new CycleDetector<>(граф).findCycles());
    if (!вКруге.isEmpty()) {
      throw new Отказ(
          правила.события().get(вКруге.first()).где(),
          "events.endless",
          вКруге.stream()
              .map(
                  номер ->
                      номер < событий
                          ? правила.события().get(номер).адрес().имя()
                          : действия.get(номер - событий).имя())
              .distinct()
              .toList());
    }
    var длины = new long[событий + действия.size()];
    for (int от : Lists.reverse(Lists.newArrayList(new TopologicalOrderIterator<>(граф)))) {
      длины[от] =
          1 + Graphs.successorListOf(граф, от).stream().mapToLong(дальше -> длины[дальше]).sum();
      if (длины[от] > Розыгрыш.ПРЕДЕЛ_СОБЫТИЙ) {
        throw new Отказ(
            от < событий ? правила.события().get(от).где() : действия.get(от - событий).место(),
            "events.too_wide",
            Розыгрыш.ПРЕДЕЛ_СОБЫТИЙ);
      }
    }
  }

  private static List<Эффект> немедленные(Событие событие) {
    return событие.выбор().isEmpty()
        ? List.of(событие.сразу(), событие.после())
        : List.of(событие.сразу());
  }
}
