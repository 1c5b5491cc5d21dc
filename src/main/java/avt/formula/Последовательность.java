package avt.formula;

import avt.message.Отказ;
import java.util.List;

/** A table whose every row follows from the one before, such as a price rounded at each step. */
final class Последовательность {
  private static final int ПРЕДЕЛ_СТРОК = 10_000;

  /** About 1e300, so that the search's doubles can hold every row. */
  private static final int ПРЕДЕЛ_БИТ = 1000;

  private Последовательность() {}

  /** Adds rows after the first. The step's one parameter is the row before. */
  static void продолжить(List<Формула> строки, Формула шаг) {
    for (Формула формула : List.of(строки.get(0), шаг)) {
      if (!формула.постоянна()) {
        throw new Отказ(формула.место(), "input.not_constant", формула.читает().get(0).имя());
      }
    }
    Окружение никакое = переменная -> Дробь.НОЛЬ;
    Дробь[] значение = {строки.get(0).значение()};
    try {
      while (строки.size() <= ПРЕДЕЛ_СТРОК) {
        значение[0] = шаг.выражение().значение(никакое, значение);
        if (значение[0].длина() > ПРЕДЕЛ_БИТ) {
          return;
        }
        строки.add(new Формула(шаг.текст(), шаг.место(), new Выражение.Число(значение[0])));
      }
    } catch (ОшибкаСчёта ошибка) {
      throw шаг.отказ(ошибка.причина, никакое);
    }
  }
}
