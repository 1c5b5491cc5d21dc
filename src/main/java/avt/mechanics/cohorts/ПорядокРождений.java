package avt.mechanics.cohorts;

import avt.reading.СборщикОшибок;
import avt.rules.Сумма;
import com.google.common.collect.ImmutableList;
import java.util.HashMap;
import java.util.List;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DirectedAcyclicGraph;

/** The order in which kinds take in their births: hosts before their guests. */
final class ПорядокРождений {
  private ПорядокРождений() {}

  /** Refuses a loop of {@code born_with}. In a loop of {@code hosts}, the earlier link wins. */
  static List<Integer> порядок(List<Род> роды, СборщикОшибок ошибки) {
    var граф = new DirectedAcyclicGraph<Integer, DefaultEdge>(DefaultEdge.class);
    var поВеличине = new HashMap<Integer, Integer>();
    for (Род род : роды) {
      граф.addVertex(род.номер());
      поВеличине.put(род.величина(), род.номер());
    }
    for (Род род : роды) {
      for (Сумма спутник : род.привязка().спутники()) {
        Integer гость = поВеличине.get(спутник.величина());
        if (гость != null && !связать(граф, род.номер(), гость)) {
          ошибки.добавить(спутник.формула().место(), "cohorts.born_with_itself", род.имя());
        }
      }
    }
    роды.forEach(
        род -> род.привязка().приюты().forEach(хозяин -> связать(граф, хозяин, род.номер())));
    return ImmutableList.copyOf(граф.iterator());
  }

  private static boolean связать(
      DirectedAcyclicGraph<Integer, DefaultEdge> граф, int хозяин, int гость) {
    try {
      граф.addEdge(хозяин, гость);
      return true;
    } catch (IllegalArgumentException петля) {
      return false;
    }
  }
}
