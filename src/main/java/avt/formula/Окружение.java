package avt.formula;

/** Gives formulas the values that they read. */
@FunctionalInterface
public interface Окружение {
  Дробь значение(Переменная переменная);
}
