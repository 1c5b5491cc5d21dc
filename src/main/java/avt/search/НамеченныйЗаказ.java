package avt.search;

import avt.formula.Дробь;
import avt.world.План;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;

/** An order of a plan, and the time at which it was planned. */
public record НамеченныйЗаказ(Дробь время, Шаг.Заказать заказ) {
  public static List<НамеченныйЗаказ> плана(План план) {
    var заказы = new ArrayList<НамеченныйЗаказ>();
    for (План.Переход переход : план.переходы()) {
      if (переход.шаг() instanceof Шаг.Заказать заказ) {
        заказы.add(new НамеченныйЗаказ(переход.откуда().время(), заказ));
      }
    }
    return заказы;
  }
}
