package avt.study;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Место;
import avt.rules.Величина;
import avt.rules.Действие;
import java.util.List;
import java.util.Optional;

/** The strategic final: what ends a scenario's last stage. */
public sealed interface Финал {
  /** {@code reach}: a condition holds. */
  record Условие(Формула условие) implements Финал {}

  /** {@code at}: a time in periods has come. */
  record Момент(Дробь время) implements Финал {}

  /**
   * {@code empty}: the quantities have all been 0 at once (the flag из_руды, which {@code сброс}
   * clears) and {@code после} has been done, in either order, both since the last stage began.
   */
  record ПустойСклад(
      List<Величина> величины, Optional<Действие> после, Optional<Действие> сброс, Место место)
      implements Финал {
    public ПустойСклад {
      величины = List.copyOf(величины);
    }
  }
}
