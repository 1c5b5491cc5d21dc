package avt.world;

import avt.formula.Дробь;
import avt.rules.Действительность;
import java.util.ArrayList;
import java.util.List;

/** A world as plain data, to be saved or restored. The lists are by position in the game. */
public record Снимок(
    Дробь время, List<Дробь> величины, List<Дробь> остатки, List<Дробь> счёт, List<Заказ> заказы) {
  public Снимок {
    величины = List.copyOf(величины);
    остатки = List.copyOf(остатки);
    счёт = List.copyOf(счёт);
    заказы = List.copyOf(заказы);
  }

  public static Снимок из(Мир мир) {
    return new Снимок(
        мир.время(),
        List.of(мир.состояние.копияВеличин()),
        List.of(мир.состояние.копияОстатков()),
        List.of(мир.счёт),
        мир.заказы());
  }

  /**
   * The world that it describes. The orders may be listed in any sequence. Mechanics' slices are
   * empty.
   */
  public Мир мир(Действительность игра) {
    var поСроку = new ArrayList<Заказ>();
    заказы.forEach(заказ -> заказ.вписать(поСроку));
    return new Мир(
        игра,
        СостояниеМодели.из(величины.toArray(Дробь[]::new), остатки.toArray(Дробь[]::new)),
        время,
        счёт.toArray(Дробь[]::new),
        поСроку,
        СостояниеМеханик.из(игра, 0),
        null);
  }
}
