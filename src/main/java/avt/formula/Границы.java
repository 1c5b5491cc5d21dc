package avt.formula;

/** Gives the range of each value that a formula reads, over a set of worlds. */
@FunctionalInterface
public interface Границы {
  Отрезок границы(Переменная переменная);
}
