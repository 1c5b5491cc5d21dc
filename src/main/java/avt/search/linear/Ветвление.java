package avt.search.linear;

import avt.search.linear.Решатель.Рамка;
import avt.search.linear.Решатель.Решение;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Branch and bound over a model's whole-number variables, one node at a time. */
final class Ветвление {
  private static final double ДОПУСК = 1e-5;

  /** With two ways to split it, or with none if its solution is whole. */
  private record Узел(List<Рамка> рамки, double граница, List<Рамка> ветви, int номер) {}

  private final Решатель решатель;
  private final List<List<Integer>> целые;
  private final List<Модель.Ворота> ворота;
  private final boolean вглубь;
  private final PriorityQueue<Узел> очередь;
  private @Nullable Решение лучшее;
  private int узлов;

  /** Depth first finds whole solutions early; best first lowers the bound fastest. */
  Ветвление(
      Решатель решатель, List<List<Integer>> целые, List<Модель.Ворота> ворота, boolean вглубь) {
    this.решатель = решатель;
    this.целые = целые;
    this.ворота = ворота;
    this.вглубь = вглубь;
    очередь =
        new PriorityQueue<>(
            Comparator.<Узел>comparingInt(узел -> вглубь ? -узел.рамки.size() : 0)
                .thenComparingDouble(узел -> -узел.граница)
                .thenComparingInt(узел -> -узел.номер));
    добавить(List.of(), Double.POSITIVE_INFINITY);
  }

  /** Splits one node; false if there is no more to gain. */
  boolean шаг() {
    while (вглубь && !очередь.isEmpty() && бесполезен(очередь.element())) {
      очередь.remove();
    }
    if (очередь.isEmpty() || очередь.element().ветви.isEmpty()) {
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

  private boolean бесполезен(Узел узел) {
    return узел.ветви.isEmpty()
        || (лучшее != null && узел.граница <= лучшее.значение + 1e-6 * Math.abs(лучшее.значение));
  }

  private void добавить(List<Рамка> рамки, double прежняя) {
    узлов++;
    Решение решение = решатель.решить(рамки).orElse(null);
    if (решение == null) {
      очередь.add(new Узел(рамки, прежняя, List.of(), узлов));
    } else if (решение.допустимо || !вглубь) {
      List<Рамка> ветви = ветви(решение.точка);
      if (ветви.isEmpty() && (лучшее == null || решение.значение > лучшее.значение)) {
        лучшее = решение;
      }
      очередь.add(new Узел(рамки, Math.min(прежняя, решение.граница), ветви, узлов));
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
    List<Модель.Ворота> нарушены =
        ворота.stream()
            .filter(они -> точка[они.заказано()] > ДОПУСК && точка[они.открыты()] < 1 - ДОПУСК)
            .toList();
    if (!нарушены.isEmpty()) {
      Модель.Ворота они = нарушены.get(нарушены.size() / 2);
      return List.of(new Рамка(они.заказано(), 0, 0), new Рамка(они.открыты(), 1, 1));
    }
    return выбор < 0
        ? List.of()
        : List.of(
            new Рамка(выбор, 0, Math.floor(точка[выбор])),
            new Рамка(выбор, Math.ceil(точка[выбор]), Double.POSITIVE_INFINITY));
  }

  /** No whole solution is above this; kept only by a best-first search. */
  double граница() {
    return очередь.element().граница;
  }

  Optional<Решение> лучшее() {
    return Optional.ofNullable(лучшее);
  }

  int узлов() {
    return узлов;
  }
}
