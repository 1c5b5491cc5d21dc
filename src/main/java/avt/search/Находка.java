package avt.search;

import avt.formula.Дробь;
import avt.world.План;
import avt.world.Шаг;
import java.util.List;

/** A plan that {@link Судья} has replayed and accepted, with its value. */
public record Находка(План план, Дробь значение) {
  /** Whether it has the better value, or the same in fewer steps. */
  public boolean лучше(Находка другая, ЦельПоиска цельПоиска) {
    return значение.equals(другая.значение)
        ? план.длина() < другая.план.длина()
        : цельПоиска.лучше(значение, другая.значение);
  }

  public List<Шаг> шаги() {
    return план.шаги();
  }
}
