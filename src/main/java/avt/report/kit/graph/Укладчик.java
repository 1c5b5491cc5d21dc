package avt.report.kit.graph;

import avt.report.kit.graph.Укладка.Размер;
import avt.report.kit.graph.Укладка.Связь;
import avt.report.kit.graph.Укладка.Точка;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.DirectedPseudograph;
import org.jungrapht.visualization.layout.algorithms.SugiyamaLayoutAlgorithm;
import org.jungrapht.visualization.layout.algorithms.sugiyama.Layering;
import org.jungrapht.visualization.layout.model.LayoutModel;
import org.jungrapht.visualization.layout.model.Point;

/**
 * JUNGRAPHT's Sugiyama layout picks the layers, the order in each and what lines up. It takes all
 * nodes to be of one size, so its rows and columns are then moved to fit the real ones.
 *
 * <p>Each label is laid out as a node in the middle of its edge. Here a width runs along a layer.
 */
final class Укладчик {
  private static final double ЗАЗОР = 12;
  private static final double МЕЖДУ_СЛОЯМИ = 28;

  /** A node, a label or a bend, at the library's position. */
  private record Место(long ряд, long столбец, Размер размер) {
    static Место из(Point точка, Размер размер) {
      return new Место(Math.round(точка.y), Math.round(точка.x), размер);
    }
  }

  private final int узлов;
  private final List<Связь> связи;
  private final List<Размер> размеры = new ArrayList<>();
  private final Map<Long, Double> столбцы = new HashMap<>();
  private final Map<Long, Double> ряды = new HashMap<>();
  private final Map<Long, Double> высоты = new TreeMap<>();

  Укладчик(List<Размер> узлы, List<Связь> связи) {

    узлов = узлы.size();
    this.связи = связи;
    Stream.concat(узлы.stream(), связи.stream().map(Связь::подпись))
        .map(Укладчик::повернуть)
        .forEach(размеры::add);
  }

  Укладка уложить() {
    if (узлов == 0) {
      return new Укладка(Размер.НУЛЕВОЙ, List.of(), List.of());
    }
    LayoutModel<Integer> модель =
        LayoutModel.<Integer>builder().graph(граф()).size(1000, 1000).build();
    SugiyamaLayoutAlgorithm<Integer, Integer> алгоритм =
        SugiyamaLayoutAlgorithm.<Integer, Integer>edgeAwareBuilder()
            .layering(Layering.TOP_DOWN)
            .threaded(false)
            .separateComponents(false)
            .postStraighten(false)
            .build();
    алгоритм.visit(модель);
    var места = new ArrayList<Место>();
    var занятые = new HashSet<List<Long>>();
    for (int и = 0; и < размеры.size(); и++) {
      Место место = Место.из(модель.apply(и), размеры.get(и));
      // In a tangled graph the library now and then gives two nodes one point.
      while (!занятые.add(List.of(место.ряд(), место.столбец()))) {
        место = new Место(место.ряд(), место.столбец() + 1, место.размер());
      }
      места.add(место);
    }
    var пути = new ArrayList<List<Место>>();
    for (int и = 0; и < связи.size(); и++) {
      var путь = new ArrayList<>(List.of(места.get(связи.get(и).откуда())));
      продолжить(путь, алгоритм.getEdgeArticulationFunction().apply(2 * и), места.get(узлов + и));
      продолжить(
          путь,
          алгоритм.getEdgeArticulationFunction().apply(2 * и + 1),
          места.get(связи.get(и).куда()));
      пути.add(путь);
    }
    Размер размер =
        расставить(
            Stream.concat(места.stream(), пути.stream().flatMap(List::stream)).distinct().toList());
    return new Укладка(
        повернуть(размер),
        места.subList(0, узлов).stream().map(место -> точка(место, 0, 0)).toList(),
        IntStream.range(0, связи.size())
            .mapToObj(
                и -> new Укладка.Трасса(линия(пути.get(и)), точка(места.get(узлов + и), 0, 0)))
            .toList());
  }

  private Graph<Integer, Integer> граф() {
    var граф = new DirectedPseudograph<Integer, Integer>(null, null, false);
    IntStream.range(0, размеры.size()).forEach(граф::addVertex);
    for (int и = 0; и < связи.size(); и++) {
      Связь связь = связи.get(и);
      граф.addEdge(связь.откуда(), узлов + и, 2 * и);
      if (связь.откуда() != связь.куда()) {
        граф.addEdge(узлов + и, связь.куда(), 2 * и + 1);
      }
    }
    // An unseen root joins the parts, so that they share their rows.
    List<Set<Integer>> части = new ConnectivityInspector<>(граф).connectedSets();
    граф.addVertex(размеры.size());
    for (int и = 0; и < части.size(); и++) {
      граф.addEdge(размеры.size(), Collections.min(части.get(и)), 2 * связи.size() + и);
    }
    return граф;
  }

  private static void продолжить(List<Место> путь, List<Point> изгибы, Место конец) {
    long от = путь.get(путь.size() - 1).ряд();
    изгибы.stream()
        .map(точка -> Место.из(точка, Размер.НУЛЕВОЙ))
        .filter(
            место ->
                место.ряд() > Math.min(от, конец.ряд()) && место.ряд() < Math.max(от, конец.ряд()))
        .sorted(Comparator.comparingLong(место -> Math.abs(место.ряд() - от)))
        .forEach(путь::add);
    путь.add(конец);
  }

  /**
   * Packs rows and columns as tightly as their contents allow, and returns the size of the whole.
   */
  private Размер расставить(List<Место> места) {
    var поСтолбцам = new TreeMap<Long, List<Место>>();
    for (Место место : места) {
      поСтолбцам.computeIfAbsent(место.столбец(), столбец -> new ArrayList<>()).add(место);
      высоты.merge(место.ряд(), место.размер().высота(), Math::max);
    }
    var занято = new HashMap<Long, Double>();
    double ось = 0;
    for (var столбец : поСтолбцам.entrySet()) {
      for (Место место : столбец.getValue()) {
        ось =
            Math.max(
                ось, занято.getOrDefault(место.ряд(), 0.0) + ЗАЗОР + место.размер().ширина() / 2);
      }
      столбцы.put(столбец.getKey(), ось);
      for (Место место : столбец.getValue()) {
        занято.merge(место.ряд(), ось + место.размер().ширина() / 2, Math::max);
      }
    }
    double верх = ЗАЗОР;
    for (var ряд : высоты.entrySet()) {
      ряды.put(ряд.getKey(), верх + ряд.getValue() / 2);
      верх += ряд.getValue() + МЕЖДУ_СЛОЯМИ;
    }
    return new Размер(Collections.max(занято.values()) + ЗАЗОР, верх - МЕЖДУ_СЛОЯМИ + ЗАЗОР);
  }

  /** A line slants only between layers, so it never cuts through a neighbouring box. */
  private List<Точка> линия(List<Место> путь) {
    var точки = new LinkedHashSet<Точка>();
    boolean петля = путь.get(0).equals(путь.get(путь.size() - 1));
    for (int и = 0; и + 1 < путь.size(); и++) {
      Место от = путь.get(и);
      Место до = путь.get(и + 1);
      double знак = Long.signum(до.ряд() - от.ряд());
      double сдвиг = петля ? знак * ЗАЗОР / 3 : 0;
      точки.add(точка(от, сдвиг, и == 0 ? знак * от.размер().высота() / 2 : 0));
      точки.add(точка(от, сдвиг, знак * высоты.getOrDefault(от.ряд(), 0.0) / 2));
      точки.add(точка(до, сдвиг, -знак * высоты.getOrDefault(до.ряд(), 0.0) / 2));
      точки.add(точка(до, сдвиг, и + 2 == путь.size() ? -знак * до.размер().высота() / 2 : 0));
    }
    return List.copyOf(точки);
  }

  private Точка точка(Место место, double вбок, double вглубь) {
    double вдоль = столбцы.getOrDefault(место.столбец(), 0.0) + вбок;
    double поперёк = ряды.getOrDefault(место.ряд(), 0.0) + вглубь;
    return new Точка(поперёк, вдоль);
  }

  private static Размер повернуть(Размер размер) {
    return new Размер(/* ширина= */ размер.высота(), /* высота= */ размер.ширина());
  }
}
