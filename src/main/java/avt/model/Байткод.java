package avt.model;

/** The base of the class that {@link Компилятор} writes. */
abstract class Байткод {
  /** The value of the term that was compiled at an entry, over a world's slots. */
  abstract double значение(int вход, double[] мир);
}
