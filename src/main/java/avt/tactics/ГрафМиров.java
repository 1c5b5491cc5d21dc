package avt.tactics;

import avt.world.Мир;
import avt.world.План;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jgrapht.Graph;
import org.jgrapht.graph.AsUnmodifiableGraph;
import org.jgrapht.graph.DirectedAcyclicGraph;

/** The DAG of a stage: worlds, joined by steps. Plans that begin alike share that beginning. */
public final class ГрафМиров {
  /** An edge. Two with the same step are still two edges. */
  public static final class Ребро {
    private final Шаг шаг;

    private Ребро(Шаг шаг) {
      this.шаг = шаг;
    }

    public Шаг шаг() {
      return шаг;
    }
  }

  private final DirectedAcyclicGraph<Мир, Ребро> граф =
      new DirectedAcyclicGraph<>(null, null, false);
  private final Мир корень;
  private final List<Мир> концы = new ArrayList<>();

  ГрафМиров(Мир корень) {
    this.корень = корень;
    граф.addVertex(корень);
  }

  /** Adds a plan from the root, and returns the graph's own world for its end. */
  Мир добавить(План план) {
    Мир мир = корень;
    for (План.Переход переход : план.переходы()) {
      мир = следующий(мир, переход);
    }
    концы.add(мир);
    return мир;
  }

  private Мир следующий(Мир откуда, План.Переход переход) {
    for (Ребро ребро : граф.outgoingEdgesOf(откуда)) {
      if (ребро.шаг.equals(переход.шаг())) {
        return граф.getEdgeTarget(ребро);
      }
    }
    граф.addVertex(переход.куда());
    граф.addEdge(откуда, переход.куда(), new Ребро(переход.шаг()));
    return переход.куда();
  }

  public Мир корень() {
    return корень;
  }

  public Graph<Мир, Ребро> граф() {
    return new AsUnmodifiableGraph<>(граф);
  }

  public int миров() {
    return граф.vertexSet().size();
  }

  /** The steps of every plan that ends in a world with the same future, the shortest first. */
  public List<List<План.Переход>> путиДо(Мир мир) {
    Object суть = мир.суть();
    return концы.stream()
        .filter(конец -> конец.суть().equals(суть))
        .map(this::путь)
        .sorted(Comparator.comparingInt(List::size))
        .toList();
  }

  private List<План.Переход> путь(Мир конец) {
    var путь = new ArrayList<План.Переход>();
    for (Мир мир = конец; мир != корень; мир = путь.get(путь.size() - 1).откуда()) {
      Ребро ребро = граф.incomingEdgesOf(мир).iterator().next();
      путь.add(new План.Переход(граф.getEdgeSource(ребро), ребро.шаг, мир));
    }
    Collections.reverse(путь);
    return путь;
  }
}
