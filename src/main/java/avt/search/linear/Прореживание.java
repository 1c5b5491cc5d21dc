package avt.search.linear;

import avt.search.linear.Решатель.Рамка;
import avt.search.linear.Решатель.Решение;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Forbids orders, or whole rounds, until a draft has few enough steps. The one that loses least for
 * each step saved goes first; a loss is worked out again only when it heads the queue.
 */
final class Прореживание {
  private static final double МАЛО = 1e-5;

  private record Жертва(List<Рамка> рамки, double потеря, int когда, int номер) {}

  private final Наметка наметка;
  private final int предел;
  private final Решатель решатель;
  private final List<Рамка> запреты = new ArrayList<>();
  private final PriorityQueue<Жертва> очередь =
      new PriorityQueue<>(
          Comparator.comparingDouble(Жертва::потеря).thenComparingInt(Жертва::номер));
  private @Nullable Решение решение;

  Прореживание(Наметка наметка, int предел, Счётчик счётчик) {
    this.наметка = наметка;
    this.предел = предел;
    решатель = new Решатель(наметка.программа, false, счётчик);
    решение = решатель.решить(запреты).filter(оно -> оно.допустимо).orElse(null);
    for (Форма[] заказы : наметка.заказы) {
      List<Рамка> круг =
          Arrays.stream(заказы)
              .filter(заказ -> !заказ.постоянна())
              .map(заказ -> new Рамка(заказ.номера[0], 0, 0))
              .toList();
      круг.forEach(
          рамка ->
              очередь.add(
                  new Жертва(List.of(рамка), Double.NEGATIVE_INFINITY, -1, очередь.size())));
      очередь.add(new Жертва(круг, Double.NEGATIVE_INFINITY, -1, очередь.size()));
    }
  }

  /** The steps of the plan that a solution stands for. */
  static int действий(Наметка наметка, double[] точка) {
    int действий = 0;
    boolean ждёт = false;
    for (int шаг = 0; шаг < наметка.круги.size(); шаг++) {
      if (!ждёт && наметка.круги.get(шаг).длина > 0) {
        действий++;
        ждёт = true;
      }
      for (Форма заказ : наметка.заказы.get(шаг)) {
        if (заказ.значение(точка) > МАЛО) {
          действий++;
          ждёт = false;
        }
      }
    }
    return действий;
  }

  /** The steps if every order that is not forbidden is placed. */
  private int действий(List<Рамка> рамки) {
    var точка = new double[наметка.программа.пределы.size()];
    Arrays.fill(точка, 1);
    рамки.forEach(рамка -> точка[рамка.номер()] = 0);
    return действий(наметка, точка);
  }

  boolean шаг() {
    if (решение == null || очередь.isEmpty() || действий(запреты) <= предел) {
      return false;
    }
    Жертва жертва = очередь.remove();
    var рамки = new ArrayList<>(запреты);
    рамки.addAll(жертва.рамки);
    int выигрыш = действий(запреты) - Math.max(предел, действий(рамки));
    Решение новое =
        выигрыш == 0 ? null : решатель.решить(рамки).filter(оно -> оно.допустимо).orElse(null);
    if (новое != null && жертва.когда == запреты.size()) {
      запреты.addAll(жертва.рамки);
      решение = новое;
    } else if (новое != null) {
      очередь.add(
          new Жертва(
              жертва.рамки,
              (решение.значение - новое.значение) / выигрыш,
              запреты.size(),
              жертва.номер));
    }
    return true;
  }

  Optional<List<Круг>> итог() {
    if (решение == null || действий(запреты) > предел) {
      return Optional.empty();
    }
    var запрещены = new BitSet();
    запреты.forEach(рамка -> запрещены.set(рамка.номер()));
    List<Круг> круги = наметка.круги(решение.точка);
    for (int шаг = 0; шаг < круги.size(); шаг++) {
      Форма[] заказы = наметка.заказы.get(шаг);
      Круг круг = круги.get(шаг);
      круги.set(
          шаг,
          круг.сЕдиницами(
              номер ->
                  !заказы[номер].постоянна() && запрещены.get(заказы[номер].номера[0])
                      ? 0
                      : круг.единиц[номер]));
    }
    return Optional.of(круги);
  }
}
