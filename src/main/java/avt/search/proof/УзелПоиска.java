package avt.search.proof;

import avt.model.Арифметика;
import avt.model.Оператор;
import avt.search.orders.Проход;
import avt.world.Шаг;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A world of the complete search, just after an order, with the way to it. Reusable. */
final class УзелПоиска {
  /** A wait and then an order, after some earlier moves. Either may be missing. */
  record Ход(@Nullable Ход прежний, double тактов, @Nullable Оператор оператор, double единиц) {
    static final Ход НАЧАЛО = new Ход(null, 0, null, 0);

    List<Шаг> шаги() {
      var шаги = new ArrayDeque<Шаг>();
      for (Ход ход = this; ход != null; ход = ход.прежний) {
        if (ход.оператор != null) {
          шаги.addFirst(new Шаг.Заказать(ход.оператор.действие, Арифметика.точно(ход.единиц)));
        }
        if (ход.тактов > 0) {
          шаги.addFirst(new Шаг.Подождать(Арифметика.точно(ход.тактов)));
        }
      }
      return List.copyOf(шаги);
    }
  }

  final Проход проход;

  /** The units of each action so far. */
  final double[] заказано;

  Ход путь = Ход.НАЧАЛО;
  int шагов;

  /** A cost that no plan from here beats. */
  double оценка = Double.NEGATIVE_INFINITY;

  /** Where orders move in groups, the last group. */
  ХодыГруппами.@Nullable Группа группа;

  /** Its vertex, and the next node in the same cell of the table of vertices. */
  long ключ;

  @Nullable УзелПоиска сосед;

  /** Its world's time, at hand for quick tests. */
  double время;

  /** Whether another node dominates it. */
  boolean превзойдён;

  УзелПоиска(Проход проход, int действий) {
    this.проход = проход;
    заказано = new double[действий];
  }

  /** Takes on all but the play. */
  void продолжить(УзелПоиска прежний) {
    System.arraycopy(прежний.заказано, 0, заказано, 0, заказано.length);
    путь = прежний.путь;
    шагов = прежний.шагов;
    оценка = прежний.оценка;
    группа = null;
    превзойдён = false;
  }

  /** Notes an order that its play has placed after a wait. */
  void записать(double тактов, Оператор оператор, double единиц) {
    заказано[оператор.номер] += единиц;
    путь = new Ход(путь, тактов, оператор, единиц);
    шагов += тактов > 0 ? 2 : 1;
  }
}
