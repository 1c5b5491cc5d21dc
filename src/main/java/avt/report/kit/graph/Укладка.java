package avt.report.kit.graph;

import java.util.List;

/**
 * Where a directed graph's nodes and edges go. The origin is the top left corner, and no two nodes
 * or labels overlap. The graph may have loops, parallel edges and several parts.
 *
 * @param узлы each node's centre, in the order given
 * @param рёбра each edge's route, in the order given
 */
public record Укладка(Размер размер, List<Точка> узлы, List<Трасса> рёбра) {
  public Укладка {
    узлы = List.copyOf(узлы);
    рёбра = List.copyOf(рёбра);
  }

  /** The size of a box. */
  public record Размер(double ширина, double высота) {
    /** The label of an edge that has none. */
    public static final Размер НУЛЕВОЙ = new Размер(0, 0);
  }

  /** A position, from the left and from the top. */
  public record Точка(double слева, double сверху) {}

  /** An edge between two positions in the list of nodes, and the room that its label needs. */
  public record Связь(int откуда, int куда, Размер подпись) {}

  /**
   * An edge as it is drawn.
   *
   * @param точки a broken line from the source's border to the target's
   * @param подпись the label's centre, which lies on that line
   */
  public record Трасса(List<Точка> точки, Точка подпись) {
    public Трасса {
      точки = List.copyOf(точки);
    }
  }

  /** Lays a graph out in layers from left to right. The same graph always gives the same layout. */
  public static Укладка поСлоям(List<Размер> узлы, List<Связь> связи) {
    return new Укладчик(узлы, связи).уложить();
  }
}
