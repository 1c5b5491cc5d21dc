package avt.world;

import avt.message.Сообщение;

/** Hears how long work is going, and may ask for it to end. Called from any thread. */
public interface Надзор {
  /** Hears nothing and never interrupts. */
  Надзор НИКАКОЙ = (доля, что) -> {};

  /** The share of the work that is done, from 0 to 1, and a few words on where it stands. */
  void сообщить(double доля, Сообщение что);

  /** Whether a search should return the best that it has. */
  default boolean хватит() {
    return false;
  }
}
