package avt.search.linear;

import avt.search.linear.Решатель.Рамка;
import avt.search.linear.Решатель.Решение;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/** Best-first branch and bound over a model's whole-number variables, one node at a time. */
final class Ветвление {
  private static final double ДОПУСК = 1e-5;

  /** With two ways to split it, or with none if its solution is whole. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Узел(
      List<Рамка> рамки, double[] точка, double граница, List<Рамка> ветви, int номер) {}

  private final Решатель решатель;
  private final List<List<Integer>> целые;
  private final List<ЛинейнаяМодель.Ворота> ворота;
  private final PriorityQueue<Узел> очередь;
  private final boolean дляПлана;
  private int узлов;

  /** For a plan, a node that cannot keep its rows goes last; a bound trusts only what is proved. */
  Ветвление(
      Решатель решатель,
      List<List<Integer>> целые,
      List<ЛинейнаяМодель.Ворота> ворота,
      boolean дляПлана) {
    this.решатель = решатель;
    this.целые = целые;
    this.дляПлана = дляПлана;
    this.ворота = ворота;
    очередь =
        new PriorityQueue<>(
            Comparator.<Узел>comparingDouble(узел -> -узел.граница)
                .thenComparingInt(узел -> -узел.номер));
    добавить(List.of(), Double.POSITIVE_INFINITY);
  }

  /** Splits one node; false if there is no more to gain. */
  boolean шаг() {
    if (очередь.element().ветви.isEmpty()) {
      return false;
    }
    Узел узел = очередь.remove();
    for (Рамка ветвь : узел.ветви) {
      var рамки = new ArrayList<>(узел.рамки);
      рамки.add(ветвь);
      добавить(рамки, узел.граница);
    }
    return true;
  }

  private void добавить(List<Рамка> рамки, double прежняя) {
    узлов++;
    Решение решение = решатель.решить(рамки).orElse(null);
    if (решение == null) {
      очередь.add(new Узел(рамки, new double[0], прежняя, List.of(), узлов));
    } else {
      double граница =
          дляПлана && !решение.допустимо() ? Double.NEGATIVE_INFINITY : решение.граница();
      очередь.add(
          new Узел(
              рамки, решение.точка(), Math.min(прежняя, граница), ветви(решение.точка()), узлов));
    }
  }

  /** The totals of rare actions matter most; then when they happen. */
  private List<Рамка> ветви(double[] точка) {
    int выбор = -1;
    double наибольший = 0;
    for (List<Integer> ряд : целые) {
      int итог = ряд.get(ряд.size() - 1);
      for (int номер : ряд) {
        double дробь = Math.abs(точка[номер] - Math.rint(точка[номер]));
        double вес = дробь * (номер == итог ? 4 : 1) / Math.pow(1 + Math.abs(точка[итог]), 2);
        if (дробь > ДОПУСК && вес > наибольший) {
          наибольший = вес;
          выбор = номер;
        }
      }
    }
    List<ЛинейнаяМодель.Ворота> нарушены =
        ворота.stream()
            .filter(они -> точка[они.заказано()] > ДОПУСК && точка[они.открыты()] < 1 - ДОПУСК)
            .toList();
    if (!нарушены.isEmpty()) {
      ЛинейнаяМодель.Ворота они = нарушены.get(нарушены.size() / 2);
      return List.of(new Рамка(они.заказано(), 0, 0), new Рамка(они.открыты(), 1, 1));
    }
    return выбор < 0
        ? List.of()
        : List.of(
            new Рамка(выбор, 0, Math.floor(точка[выбор])),
            new Рамка(выбор, Math.ceil(точка[выбор]), Double.POSITIVE_INFINITY));
  }

  /** No whole solution is above this. */
  double граница() {
    return очередь.element().граница;
  }

  /** The solution that has that bound; empty if the solver has failed on it. */
  double[] точка() {
    return очередь.element().точка;
  }

  int узлов() {
    return узлов;
  }
}
