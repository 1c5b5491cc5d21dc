package avt;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Supplier;

/** Follows long work. It is called from any thread, and never changes a finished result. */
@FunctionalInterface
public interface Наблюдатель {
  /** The share of the work that is done, from 0 to 1, and a few words on where it stands. */
  void сообщить(double доля, Пояснение что);

  /**
   * {@link Модель#оптимизировать} has a better plan or a tighter bound. It is not told under
   * chance, or in a search for the Pareto front.
   *
   * @param граница a proved bound, if it is near enough to be of use
   * @param план works the plan out, which takes time for a long one
   */
  default void рекорд(BigDecimal значение, Optional<BigDecimal> граница, Supplier<Итог> план) {}

  /** Whether a search should stop now and return the best that it has. */
  default boolean хватит() {
    return false;
  }
}
