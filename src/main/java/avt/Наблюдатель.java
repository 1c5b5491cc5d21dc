package avt;

/** Follows long work. It is called from any thread, and never changes a finished result. */
@FunctionalInterface
public interface Наблюдатель {
  /** The share of the work that is done, from 0 to 1, and a few words on where it stands. */
  void сообщить(double доля, Пояснение что);

  /** Whether a search should stop now and return the best that it has. */
  default boolean хватит() {
    return false;
  }
}
