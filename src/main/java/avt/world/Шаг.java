package avt.world;

import avt.formula.Дробь;
import avt.rules.Действие;
import org.jspecify.annotations.Nullable;

/** One step of a plan: a wait of any length, or an order of any size. */
public sealed interface Шаг {
  /** The ticks waited or the units ordered: a whole number from 1. */
  Дробь единиц();

  /** Lets ticks pass. */
  record Подождать(Дробь единиц) implements Шаг {
    @Override
    public boolean equals(@Nullable Object объект) {
      return объект instanceof Подождать другой && единиц.equals(другой.единиц);
    }

    @Override
    public int hashCode() {
      return единиц.hashCode();
    }
  }

  /** Orders units of an action, in no time. */
  record Заказать(Действие действие, Дробь единиц) implements Шаг {
    @Override
    public boolean equals(@Nullable Object объект) {
      return объект instanceof Заказать другой
          && действие.equals(другой.действие)
          && единиц.equals(другой.единиц);
    }

    @Override
    public int hashCode() {
      return единиц.hashCode() * 31 + действие.номер();
    }
  }
}
