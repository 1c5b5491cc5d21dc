package avt.search;

import avt.message.Отказ;
import avt.world.Мир;
import avt.world.Шаг;
import java.util.Optional;

/** Steps as a search sees them: one on which a formula has no value is not legal. */
public final class Пробы {
  private Пробы() {}

  public static Optional<Мир> после(Мир мир, Шаг шаг) {
    try {
      return мир.после(шаг);
    } catch (Отказ отказ) {
      return Optional.empty();
    }
  }
}
