package avt.search.proof;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Оператор;
import avt.model.Приток;
import avt.model.Симулятор;
import avt.search.orders.Проход;
import java.util.Arrays;

/**
 * Every next order from a node, at every tick. It jumps over the ticks at which no order is legal,
 * and places an order that is best placed early only at its first.
 */
final class ХодыПоТактам {
  /** A wait on purpose is held to the bounds once in so many ticks. */
  private static final int ТАКТОВ_НА_ОЦЕНКУ = 16;

  private final ПолныйЛуч луч;
  private final ПравилаОтсечения правила;
  private final Приток[] притоки;
  private final Проход ход;
  private final Симулятор мир;

  /** Whether an order may be put off to save a step, and every lot must be tried. */
  private final boolean поШагам;

  /** For each action, the smallest lot still worth trying; infinite if there is none. */
  private final double[] наименьшие;

  /** For each action, the ticks from the node before which it is known to stay illegal. */
  private final double[] неРаньше;

  /** The bound of the play so far, which holds for all that follows. */
  private double оценка;

  ХодыПоТактам(ПолныйЛуч луч, ПравилаОтсечения правила, Проход образец, boolean поШагам) {
    this.луч = луч;
    this.правила = правила;
    this.поШагам = поШагам;
    притоки = правила.польза == null ? new Приток[0] : правила.польза.свойства.модель.притоки;
    ход = образец.копия();
    мир = ход.мир;
    неРаньше = new double[правила.действия.length];
    наименьшие = new double[правила.действия.length];
  }

  /** Gives the pass each child of a node, or with no orders only its end; false if cut short. */
  boolean раскрыть(УзелПоиска узел, boolean сЗаказами) {
    ход.стать(узел.проход);
    Arrays.fill(наименьшие, сЗаказами ? 1 : НИКОГДА);
    Arrays.fill(неРаньше, 0);
    оценка = узел.оценка;
    double прошло = 0;
    for (int нарочно = 0; !луч.устал(); ) {
      double тактов = заказать(узел, прошло);
      double доКонца = луч.доКонца(мир);
      if (доКонца <= 0) {
        луч.закончить(ход, узел, прошло);
        return true;
      }
      if (правила.безВремени && мир.неизменен() && замер()) {
        return true;
      }
      нарочно = тактов == 1 ? нарочно + 1 : 0;
      тактов = ход.ждать(Math.min(доКонца, луч.доЗахода(мир, тактов)), false);
      прошло += тактов;
      if (тактов == 0 || !луч.осмотреть(ход)) {
        return true;
      }
      if (ход.достигнуто()) {
        луч.закончить(ход, узел, прошло);
        return true;
      }
      оценка =
          Math.max(
              оценка, луч.оценить(ход, узел, нарочно % ТАКТОВ_НА_ОЦЕНКУ == ТАКТОВ_НА_ОЦЕНКУ - 1));
      if (оценка == НИКОГДА) {
        return true;
      }
    }
    return false;
  }

  /** Whether nothing grows, so that waiting would only put the same plans off. */
  private boolean замер() {
    for (Приток приток : притоки) {
      if (мир.заТакт(приток.величина()) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Tries what is legal now, and returns the ticks before which nothing more is. */
  private double заказать(УзелПоиска узел, double прошло) {
    double тактов = НИКОГДА;
    boolean сейчас = мир.открыто() && луч.хватитШагов(узел.шагов + (прошло > 0 ? 2 : 1));
    boolean потом = луч.хватитШагов(узел.шагов + 2);
    for (int и = 0; и < наименьшие.length && (сейчас || потом); и++) {
      if (наименьшие[и] < НИКОГДА) {
        Оператор оператор = правила.действия[и];
        double ждать = неРаньше[и] - прошло;
        if (ждать <= 0) {
          ждать = мир.доЗаказа(оператор, наименьшие[и]);
          ждать = ждать == 0 && сейчас ? партии(узел, прошло, и) : ждать;
          неРаньше[и] = мир.неизменен() ? прошло + ждать : 0;
        }
        тактов = ждать < тактов ? ждать : тактов;
      }
    }
    return потом ? Math.max(1, тактов) : НИКОГДА;
  }

  /** Tries each lot of an action: if one is not legal, no larger one is. */
  private double партии(УзелПоиска узел, double прошло, int действие) {
    Оператор оператор = правила.действия[действие];
    boolean поОдной = !поШагам && правила.делимые[действие];
    double единиц = наименьшие[действие];
    while (!(поОдной && единиц > 1) && !луч.устал()) {
      УзелПоиска потомок = луч.заготовка();
      потомок.проход.стать(ход);
      if (!потомок.проход.заказать(оператор, единиц)) {
        break;
      }
      потомок.продолжить(узел);
      потомок.оценка = оценка;
      потомок.записать(прошло, оператор, единиц++);
      луч.принять();
    }
    if (единиц == наименьшие[действие]) {
      return 1;
    }
    if (поШагам || !правила.спешное(действие, ход.невыполнено() > 0)) {
      return 1;
    }
    наименьшие[действие] = поОдной ? НИКОГДА : единиц;
    return поОдной ? НИКОГДА : мир.доЗаказа(оператор, единиц);
  }
}
