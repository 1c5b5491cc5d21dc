package avt.search.heuristic;

import avt.formula.Выражение;
import avt.formula.Дробь;
import avt.formula.Операция;
import avt.formula.Формула;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A condition taken apart, so that a plan can be told what it lacks and how far off it is.
 *
 * @param части the operands of an {@code and} or an {@code or}; none for a comparison
 * @param большее the side of a comparison that has to rise
 * @param меньшее the side that has to fall
 * @param мерцает whether it may turn true and false again as stocks and time rise
 */
record Условие(
    Расчёт целиком,
    List<Условие> части,
    boolean любое,
    Расчёт большее,
    Расчёт меньшее,
    boolean мерцает) {

  static Условие из(Формула формула, Компилятор компилятор) {
    return разобрать(формула.выражение(), формула, компилятор);
  }

  private static Условие разобрать(Выражение выражение, Формула где, Компилятор компилятор) {
    if (выражение instanceof Выражение.Вызов вызов && вызов.аргументы().isEmpty()) {
      return разобрать(вызов.определение().строки().get(0).выражение(), где, компилятор);
    }
    Function<Выражение, Расчёт> собрать =
        часть -> компилятор.собрать(new Формула(где.текст(), где.место(), часть));
    var части = new ArrayList<Условие>();
    boolean любое = false;
    Выражение большее = выражение;
    Выражение меньшее = new Выражение.Число(Дробь.ОДИН);
    if (выражение instanceof Выражение.Применение применение) {
      List<Выражение> стороны = применение.аргументы();
      switch (применение.операция()) {
        case И, ИЛИ -> {
          любое = применение.операция() == Операция.ИЛИ;
          стороны.forEach(часть -> части.add(разобрать(часть, где, компилятор)));
        }
        case БОЛЬШЕ, НЕ_МЕНЬШЕ, РАВНО -> {
          большее = стороны.get(0);
          меньшее = стороны.get(1);
        }
        case МЕНЬШЕ, НЕ_БОЛЬШЕ -> {
          большее = стороны.get(1);
          меньшее = стороны.get(0);
        }
        default -> {}
      }
    }
    return new Условие(
        собрать.apply(выражение),
        List.copyOf(части),
        любое,
        собрать.apply(большее),
        собрать.apply(меньшее),
        мерцает(выражение));
  }

  /** Whether an expression has a remainder or an equality in it. */
  static boolean мерцает(Выражение выражение) {
    if (выражение instanceof Выражение.Применение применение
        && (применение.операция() == Операция.ОСТАТОК || применение.операция() == Операция.РАВНО)) {
      return true;
    }
    return (выражение instanceof Выражение.Вызов вызов
            && вызов.определение().строки().stream()
                .anyMatch(строка -> мерцает(строка.выражение())))
        || выражение.аргументы().stream().anyMatch(Условие::мерцает);
  }

  boolean верно(Стенд стенд) {
    return Math.abs(стенд.значение(целиком)) > 0;
  }

  /** Zero if it holds; otherwise about the logarithm of the factor by which it is missed. */
  double недобор(Стенд стенд) {
    if (верно(стенд)) {
      return 0;
    }
    if (части.isEmpty()) {
      return 1e-3 + Math.abs(стенд.порядок(меньшее) - стенд.порядок(большее));
    }
    double итог = любое ? Double.POSITIVE_INFINITY : 0;
    for (Условие часть : части) {
      итог = любое ? Math.min(итог, часть.недобор(стенд)) : итог + часть.недобор(стенд);
    }
    return итог;
  }
}
