package avt;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A plan, replayed.
 *
 * @param итог the legal steps and the world that they reach
 * @param нарушение the first illegal step, if there is one
 */
public record Повтор(Паспорт паспорт, Итог итог, Optional<Нарушение> нарушение) {
  /**
   * A step that the rules do not allow.
   *
   * @param номер its position in the plan, from 1
   * @param причины everything that it lacks
   * @param когда when waiting would make it legal, or that it never would
   * @param доступноВ that time, if there is one
   */
  public record Нарушение(
      int номер,
      String действие,
      BigInteger единиц,
      List<Пояснение> причины,
      Пояснение когда,
      Optional<BigDecimal> доступноВ) {
    public Нарушение {
      причины = List.copyOf(причины);
    }
  }
}
