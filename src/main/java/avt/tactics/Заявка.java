package avt.tactics;

import avt.formula.Дробь;
import avt.rules.Действие;
import avt.world.Шаг;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Units of an action that a goal needs.
 *
 * @param поОдной how many of them are ordered singly, so that rounding lands on an exact amount
 */
record Заявка(Действие действие, Дробь единиц, int поОдной) {
  /** The sum over its orders of something that depends on an order's size. */
  Дробь итого(UnaryOperator<Дробь> заЗаказ) {
    Дробь отдельно = Дробь.из(поОдной);
    Дробь главный = заЗаказ.apply(единиц.минус(отдельно));
    return поОдной == 0 ? главный : главный.плюс(заЗаказ.apply(Дробь.ОДИН).умножить(отдельно));
  }

  void выписать(List<Шаг.Заказать> шаги) {
    шаги.add(new Шаг.Заказать(действие, единиц.минус(Дробь.из(поОдной))));
    for (int и = 0; и < поОдной; и++) {
      шаги.add(new Шаг.Заказать(действие, Дробь.ОДИН));
    }
  }
}
