package avt.tactics;

import avt.world.Мир;
import avt.world.План;
import avt.world.Шаг;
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
}
