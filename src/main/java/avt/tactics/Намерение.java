package avt.tactics;

import avt.formula.Дробь;
import avt.world.План;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What one goal wants to do next. */
sealed interface Намерение {
  /** Place orders now: any one of these runs of legal steps, the largest first. */
  record Заказать(List<List<План.Переход>> варианты) implements Намерение {}

  /** Ask again after so many ticks; null if not before something else changes. */
  record Ждать(@Nullable Дробь тактов) implements Намерение {}
}
