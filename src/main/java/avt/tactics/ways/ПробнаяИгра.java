package avt.tactics.ways;

import avt.formula.Дробь;
import avt.rules.Действие;
import avt.study.Цель;
import avt.tactics.moves.ВыборХода;
import avt.tactics.moves.Положение;
import avt.tactics.moves.Предпросмотр;
import avt.tactics.moves.Способ;
import avt.tactics.moves.ХодЦели;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A goal played on its own by one way, to see what that way orders.
 *
 * @param исход why the play ended
 */
record ПробнаяИгра(List<ХодЦели> ходы, Положение конец, Исход исход) {
  /** Why a play ended. */
  enum Исход {
    ДОШЛА,
    /** It ran out of moves, or past the plan's end. */
    ДОЛГО,
    ТУПИК
  }

  static ПробнаяИгра сыграть(Предпросмотр просмотр, Способ способ, int пределХодов) {
    var ходыЦели = new ВыборХода(просмотр, List.of(способ));
    var ходы = new ArrayList<ХодЦели>();
    Положение сейчас = просмотр.начало;
    boolean повтор = просмотр.цели.get(0) instanceof Цель.Повторять;
    while (!(повтор ? просмотр.обеспечена(сейчас, 0) : сейчас.достигнута(0))) {
      ХодЦели ход = ходы.size() < пределХодов ? ходыЦели.следующий(сейчас, 0) : null;
      if (ход == null
          || ход.оборван()
          || (повтор && ход.после().мир.доМомента(просмотр.предел) < 0)) {
        return new ПробнаяИгра(
            ходы, сейчас, ход == null && ходы.size() < пределХодов ? Исход.ТУПИК : Исход.ДОЛГО);
      }
      ходы.add(ход);
      сейчас = ход.после();
    }
    return new ПробнаяИгра(ходы, сейчас, Исход.ДОШЛА);
  }

  /**
   * Whether it has got to the goal sooner than another or in fewer steps, or differs on a long way.
   */
  boolean чемТоЛучше(ПробнаяИгра другая) {
    if (!дошла() || !другая.дошла()) {
      return !другая.дошла() && !шаги().equals(другая.шаги());
    }
    return конец.время() < другая.конец.время() || шаги().size() < другая.шаги().size();
  }

  boolean дошла() {
    return исход == Исход.ДОШЛА;
  }

  List<Шаг> шаги() {
    return ходы.stream().flatMap(ход -> ход.шаги().stream()).toList();
  }

  /** The lots of each action, with the actions in the order of their first use. */
  Map<Действие, List<Дробь>> партии() {
    var партии = new LinkedHashMap<Действие, List<Дробь>>();
    for (ХодЦели ход : ходы) {
      ход.заказы()
          .forEach(
              заказ ->
                  партии
                      .computeIfAbsent(заказ.действие(), новое -> new ArrayList<>())
                      .add(заказ.единиц()));
    }
    return партии;
  }

  static Дробь всего(List<Дробь> партии) {
    return партии.stream().reduce(Дробь.НОЛЬ, Дробь::плюс);
  }
}
