package avt.search.heuristic;

import avt.formula.Выражение;
import avt.formula.Операция;
import avt.formula.Определение;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действительность;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Turns formulas into closures over an array of doubles. The array holds the quantities, their
 * pending gains, their remainders, the counts and the time, in that order.
 */
final class Компилятор {
  private static final int СТЕПЕНЕЙ_В_ТАБЛИЦЕ = 256;
  private static final double[] ПУСТО = {};

  private final int величин;
  private final int действий;
  private boolean полон = true;

  /** A compiled subtree, and whether it reads nothing. */
  private record Часть(Расчёт.Быстро счёт, boolean постоянна) {}

  Компилятор(Действительность игра) {
    величин = игра.величины().size();
    действий = игра.действия().size();
  }

  /** Whether every formula so far has a compiled form. */
  boolean полон() {
    return полон;
  }

  int ожидается(int величина) {
    return величин + величина;
  }

  int остаток(int величина) {
    return 2 * величин + величина;
  }

  int счёт(int действие) {
    return 3 * величин + действие;
  }

  int время() {
    return 3 * величин + действий;
  }

  int ячейка(Переменная переменная) {
    Переменная.Вид вид = переменная.вид();
    if (вид == Переменная.Вид.ВЕЛИЧИНА) {
      return переменная.номер();
    }
    if (вид == Переменная.Вид.ОЖИДАЕТСЯ) {
      return ожидается(переменная.номер());
    }
    if (вид == Переменная.Вид.СЧЁТ) {
      return счёт(переменная.номер());
    }
    полон &= вид == Переменная.Вид.ВРЕМЯ;
    return время();
  }

  Расчёт собрать(Формула формула) {
    return new Расчёт(формула, собрать(формула.выражение(), List.of()).счёт());
  }

  private Часть собрать(Выражение выражение, List<Часть> параметры) {
    if (выражение instanceof Выражение.Число число) {
      return постоянная(число.число().примерно());
    }
    if (выражение instanceof Переменная переменная) {
      int ячейка = ячейка(переменная);
      return new Часть(я -> я[ячейка], false);
    }
    if (выражение instanceof Выражение.Параметр параметр) {
      return параметры.get(параметр.номер());
    }
    List<Часть> части = new ArrayList<>();
    выражение.аргументы().forEach(аргумент -> части.add(собрать(аргумент, параметры)));
    if (выражение instanceof Выражение.Вызов вызов) {
      return вызвать(вызов.определение(), части);
    }
    if (выражение instanceof Выражение.Применение применение) {
      Расчёт.Быстро счёт = применить(применение.операция(), части);
      return части.stream().allMatch(Часть::постоянна)
          ? постоянная(счёт.из(ПУСТО))
          : new Часть(счёт, false);
    }
    полон = false;
    return постоянная(Double.NaN);
  }

  private static Часть постоянная(double число) {
    return new Часть(я -> число, true);
  }

  private Часть вызвать(Определение определение, List<Часть> аргументы) {
    if (!определение.таблица()) {
      return собрать(определение.строки().get(0).выражение(), аргументы);
    }
    Расчёт.Быстро индекс = аргументы.get(0).счёт();
    Расчёт.Быстро[] строки =
        определение.строки().stream()
            .map(строка -> собрать(строка.выражение(), аргументы).счёт())
            .toArray(Расчёт.Быстро[]::new);
    return new Часть(
        я -> {
          double номер = Math.rint(индекс.из(я));
          return номер >= 0 && номер < строки.length ? строки[(int) номер].из(я) : Double.NaN;
        },
        false);
  }

  private static Расчёт.Быстро применить(Операция операция, List<Часть> части) {
    Расчёт.Быстро итог = части.get(0).счёт();
    if (операция == Операция.ЕСЛИ) {
      Расчёт.Быстро условие = итог;
      Расчёт.Быстро да = части.get(1).счёт();
      Расчёт.Быстро нет = части.get(2).счёт();
      return я -> условие.из(я) == 0 ? нет.из(я) : да.из(я);
    }
    if (операция == Операция.СТЕПЕНЬ && части.size() == 2 && части.get(0).постоянна()) {
      return степени(итог.из(ПУСТО), части.get(1).счёт());
    }
    for (int и = Math.min(1, части.size() - 1); и < части.size(); и++) {
      итог = применить(операция, итог, части.get(и).счёт());
    }
    return итог;
  }

  private static Расчёт.Быстро применить(Операция операция, Расчёт.Быстро а, Расчёт.Быстро б) {
    return switch (операция) {
      case ИЛИ -> я -> а.из(я) != 0 || б.из(я) != 0 ? 1 : 0;
      case И -> я -> а.из(я) != 0 && б.из(я) != 0 ? 1 : 0;
      case НЕ -> я -> а.из(я) == 0 ? 1 : 0;
      case МЕНЬШЕ -> я -> сравнить(а.из(я), б.из(я)) < 0 ? 1 : 0;
      case НЕ_БОЛЬШЕ -> я -> сравнить(а.из(я), б.из(я)) <= 0 ? 1 : 0;
      case БОЛЬШЕ -> я -> сравнить(а.из(я), б.из(я)) > 0 ? 1 : 0;
      case НЕ_МЕНЬШЕ -> я -> сравнить(а.из(я), б.из(я)) >= 0 ? 1 : 0;
      case РАВНО -> я -> сравнить(а.из(я), б.из(я)) == 0 ? 1 : 0;
      case НЕ_РАВНО -> я -> сравнить(а.из(я), б.из(я)) != 0 ? 1 : 0;
      case ПЛЮС -> я -> а.из(я) + б.из(я);
      case МИНУС -> я -> а.из(я) - б.из(я);
      case УМНОЖИТЬ -> я -> а.из(я) * б.из(я);
      case РАЗДЕЛИТЬ -> я -> разделить(а.из(я), б.из(я));
      case ОБРАТНЫЙ_ЗНАК -> я -> -а.из(я);
      case СТЕПЕНЬ, ЛЮБАЯ_СТЕПЕНЬ -> я -> StrictMath.pow(а.из(я), б.из(я));
      case ВНИЗ -> я -> Округление.вниз(а.из(я));
      case ВВЕРХ -> я -> Округление.вверх(а.из(я));
      case МИН -> я -> Math.min(а.из(я), б.из(я));
      case МАКС -> я -> Math.max(а.из(я), б.из(я));
      case ОСТАТОК -> я -> поМодулю(а.из(я), б.из(я));
      case КОРЕНЬ -> я -> корень(а.из(я), б.из(я));
      case ЛОГАРИФМ -> я -> StrictMath.log(а.из(я));
      case ДЕСЯТИЧНЫЙ_ЛОГАРИФМ -> я -> StrictMath.log10(а.из(я));
      case ЭКСПОНЕНТА -> я -> StrictMath.exp(а.из(я));
      case КВАДРАТНЫЙ_КОРЕНЬ -> я -> Math.sqrt(а.из(я));
      case ЕСЛИ -> throw new IllegalStateException("if has three operands");
    };
  }

  /** Rising prices are powers of a constant, and a table is far quicker than the function. */
  private static Расчёт.Быстро степени(double основание, Расчёт.Быстро показатель) {
    var таблица = new double[СТЕПЕНЕЙ_В_ТАБЛИЦЕ];
    Arrays.setAll(таблица, и -> StrictMath.pow(основание, и));
    return я -> {
      double раз = показатель.из(я);
      return раз >= 0 && раз < таблица.length ? таблица[(int) раз] : StrictMath.pow(основание, раз);
    };
  }

  private static double сравнить(double левое, double правое) {
    double разность = левое - правое;
    return Math.abs(разность) < 1e-14 * Math.abs(левое) ? 0 : разность;
  }

  private static double разделить(double делимое, double делитель) {
    return делитель == 0 ? Double.NaN : делимое / делитель;
  }

  private static double поМодулю(double число, double модуль) {
    return число - Округление.вниз(разделить(число, модуль)) * модуль;
  }

  private static double корень(double число, double степень) {
    return Округление.вниз(степень == 2 ? Math.sqrt(число) : StrictMath.pow(число, 1 / степень));
  }
}
