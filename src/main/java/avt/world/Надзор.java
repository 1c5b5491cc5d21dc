package avt.world;

import avt.formula.Дробь;
import avt.message.Сообщение;
import java.util.Optional;

/** Hears how long work is going, and may ask for it to end. Called from any thread. */
public interface Надзор {
  /** Hears nothing and never interrupts. */
  Надзор НИКАКОЙ = (доля, что) -> {};

  /** The share of the work that is done, from 0 to 1, and a few words on where it stands. */
  void сообщить(double доля, Сообщение что);

  /** A search has a better plan or a tighter bound. */
  default void рекорд(План план, Дробь значение, Optional<Дробь> граница) {}

  /** Whether a search should return the best that it has. */
  default boolean хватит() {
    return false;
  }
}
