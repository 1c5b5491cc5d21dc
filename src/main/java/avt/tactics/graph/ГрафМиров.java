package avt.tactics.graph;

import avt.world.Мир;
import avt.world.План;
import avt.world.Расписание;
import avt.world.Шаг;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jgrapht.Graph;
import org.jgrapht.graph.AsUnmodifiableGraph;
import org.jgrapht.graph.DirectedAcyclicGraph;

/**
 * The DAG of a stage: worlds, joined by steps. Worlds with the same future are one vertex, so
 * orders that commute meet, and a step that some plan has taken is never simulated again. For one
 * thread.
 */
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
      new DirectedAcyclicGraph<>(null, null, false, true);
  private final Map<Object, Мир> вершины = new HashMap<>();
  private final Расписание расписание;
  private final Мир корень;

  public ГрафМиров(Мир корень, Расписание расписание) {
    this.расписание = расписание;
    this.корень = корень;
    вершины.put(ключ(корень), корень);
    граф.addVertex(корень);
  }

  /** An order may change the tick, so whether a check-in is on does not follow from the rest. */
  private Object ключ(Мир мир) {
    return расписание.сПаузами() ? List.of(мир.суть(), расписание.открыто(мир)) : мир.суть();
  }

  /** The vertex that a step leads to from another; empty if the rules do not allow the step. */
  Optional<Мир> после(Мир откуда, Шаг шаг) {
    for (Ребро ребро : граф.outgoingEdgesOf(откуда)) {
      if (ребро.шаг.equals(шаг)) {
        return Optional.of(граф.getEdgeTarget(ребро));
      }
    }
    return откуда.после(шаг);
  }

  /** Adds a step, unless it is there, and returns the graph's own world for where it leads. */
  public Мир соединить(Мир откуда, Шаг шаг, Мир куда) {
    for (Ребро ребро : граф.outgoingEdgesOf(откуда)) {
      if (ребро.шаг.equals(шаг)) {
        return граф.getEdgeTarget(ребро);
      }
    }
    Мир новый = куда.сЕдинымСостоянием();
    Мир вершина = Objects.requireNonNullElse(вершины.putIfAbsent(ключ(новый), новый), новый);
    граф.addVertex(вершина);
    граф.addEdge(откуда, вершина, new Ребро(шаг));
    return вершина;
  }

  /** Adds a plan from a vertex, and returns it as a path of the graph's own worlds. */
  public План внести(Мир откуда, План план) {
    План путь = План.от(откуда);
    for (План.Переход переход : план.переходы()) {
      путь = путь.отдельно(переход.шаг(), соединить(путь.мир(), переход.шаг(), переход.куда()));
    }
    return путь;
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
