package avt.tactics;

import avt.formula.Дробь;
import avt.world.Бисекция;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Steps that were worked out beforehand, handed out one stretch at a time. */
final class Маршрут {
  private final Deque<Шаг> шаги = new ArrayDeque<>();

  void заменить(List<Шаг> новые) {
    шаги.clear();
    шаги.addAll(новые);
  }

  boolean пуст() {
    return шаги.isEmpty();
  }

  /**
   * The next step. A wait is cut where a goal may be met, and at the ticks left; null if the route
   * can go no further.
   */
  @Nullable Шаг следующий(Участок участок, ХодЭтапа ход, @Nullable Дробь осталось) {
    Шаг шаг = шаги.poll();
    if (!(шаг instanceof Шаг.Подождать)) {
      return шаг;
    }
    if (осталось != null && осталось.знак() <= 0) {
      шаги.clear();
      return null;
    }
    Дробь тактов =
        Objects.requireNonNull(
            участок.длина(ход.доСобытия(участок, Бисекция.раньше(шаг.единиц(), осталось))));
    if (тактов.меньше(шаг.единиц())) {
      шаги.push(new Шаг.Подождать(шаг.единиц().минус(тактов)));
    }
    return new Шаг.Подождать(тактов);
  }
}
