package avt.search.proof;

import avt.model.Оператор;
import avt.search.orders.Проход;
import avt.search.proof.УзелПоиска.Ход;
import java.util.List;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;

/**
 * Counts steps without visiting ticks, where {@link ПравилаОтсечения#группами} allows. The orders
 * between two waits form a group, placed at the first tick at which all of it is legal. That adds
 * no step, except after the last group, which is therefore also tried at the very end.
 */
final class ХодыГруппами {
  /** Some orders, placed together so many ticks after a node that is never reused. */
  record Группа(УзелПоиска основа, List<Ход> заказы, double тактов) {
    Группа с(Оператор оператор, double единиц) {
      var заказ = new Ход(null, 0, оператор, единиц);
      return new Группа(основа, Stream.concat(заказы.stream(), Stream.of(заказ)).toList(), тактов);
    }
  }

  private final ПолныйЛуч луч;
  private final ПравилаОтсечения правила;
  private final ХодыПоТактам ожидание;
  private final boolean наВремя;

  ХодыГруппами(ПолныйЛуч луч, ПравилаОтсечения правила, ХодыПоТактам ожидание, boolean наВремя) {
    this.луч = луч;
    this.правила = правила;
    this.ожидание = ожидание;
    this.наВремя = наВремя;
  }

  /** Gives the pass each child of a node; false if cut short. */
  boolean раскрыть(УзелПоиска узел) {
    var основа = new УзелПоиска(узел.проход.копия(), узел.заказано.length);
    основа.продолжить(узел);
    Группа группа = узел.группа == null ? new Группа(основа, List.of(), 0) : узел.группа;
    double конец = луч.доПорога(группа.основа.проход.мир);
    if (!наВремя) {
      if (сыграть(группа, конец)) {
        луч.закончить(луч.заготовка().проход, луч.заготовка(), 0);
      }
    } else {
      поставить(группа, тактов -> сыграть(группа, тактов) && луч.заготовка().проход.достигнуто());
    }
    if (луч.хватитШагов(узел.шагов + 1)) {
      расширить(группа);
    }
    if (узел.группа != null && луч.хватитШагов(узел.шагов + 2)) {
      расширить(new Группа(основа, List.of(), 1));
    }
    return ожидание.раскрыть(узел, false);
  }

  private void расширить(Группа группа) {
    for (Оператор оператор : правила.действия) {
      boolean есть = true;
      for (double единиц = 1; есть && !луч.устал(); единиц++) {
        Группа шире = группа.с(оператор, единиц);
        есть = поставить(шире, тактов -> сыграть(шире, тактов));
      }
    }
  }

  /** Gives the pass a group at the first tick that passes a test; false if none does in time. */
  private boolean поставить(Группа группа, DoublePredicate годится) {
    double рано = группа.тактов - 1;
    double пора = луч.доПорога(группа.основа.проход.мир);
    if (пора <= рано || !годится.test(пора)) {
      return false;
    }
    while (пора - рано > 1) {
      double середина = рано < группа.тактов ? группа.тактов : Math.floor(рано / 2 + пора / 2);
      if (годится.test(середина)) {
        пора = середина;
      } else {
        рано = середина;
      }
    }
    if (сыграть(группа, пора)) {
      луч.заготовка().группа = new Группа(группа.основа, группа.заказы, пора);
      луч.принять();
    }
    return true;
  }

  /** Plays a group in the pass's blank node. A target met on the way ends it early. */
  private boolean сыграть(Группа группа, double тактов) {
    УзелПоиска узел = луч.заготовка();
    Проход проход = узел.проход;
    проход.стать(группа.основа.проход);
    узел.продолжить(группа.основа);
    double прошло = 0;
    while (прошло < тактов && !проход.достигнуто()) {
      double ещё = луч.устал() ? 0 : проход.ждать(тактов - прошло, false);
      if (ещё == 0) {
        return false;
      }
      прошло += ещё;
    }
    узел.путь = new Ход(узел.путь, прошло, null, 0);
    узел.шагов += прошло > 0 ? 1 : 0;
    for (Ход заказ : группа.заказы) {
      луч.запомнить(проход.мир);
      if (проход.достигнуто()) {
        return true;
      }
      if (заказ.оператор() == null || !проход.заказать(заказ.оператор(), заказ.единиц())) {
        return false;
      }
      узел.записать(0, заказ.оператор(), заказ.единиц());
    }
    луч.запомнить(проход.мир);
    return true;
  }
}
