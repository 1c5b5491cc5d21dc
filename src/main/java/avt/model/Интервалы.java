package avt.model;

import static avt.model.Арифметика.НИКОГДА;
import static avt.model.Округление.произведение;
import static avt.model.Округление.сумма;
import static avt.model.Округление.частное;

import avt.formula.Дробь;
import avt.formula.Операция;
import java.util.function.DoubleUnaryOperator;

/**
 * Interval arithmetic on terms: a range for each slot, and from those a range that holds every
 * exact value of a term. All rounding is outward. A term that has no value anywhere in the ranges
 * has an empty one, from +∞ to -∞. For one thread.
 */
public final class Интервалы {
  /** More than the rounding of the functions that have no exact value. */
  private static final double ДОПУСК = 1e-10;

  /** The ends of each slot's range, to be set at will. */
  public final double[] низ;

  public final double[] верх;

  private final double[] от;
  private final double[] до;
  private final int[] метки;
  private int метка;

  public Интервалы(МодельИгры модель) {
    низ = new double[модель.переменные.length];
    верх = new double[низ.length];
    от = new double[модель.термов()];
    до = new double[от.length];
    метки = new int[от.length];
  }

  /** Takes on the slots' ranges of another. */
  public Интервалы стать(Интервалы другие) {
    System.arraycopy(другие.низ, 0, низ, 0, низ.length);
    System.arraycopy(другие.верх, 0, верх, 0, низ.length);
    return this;
  }

  /** Works out a term, after which {@link #от} and {@link #до} serve it and its parts. */
  public Интервалы оценить(Терм терм) {
    метка = метка == Integer.MAX_VALUE ? 1 : метка + 1;
    посчитать(терм);
    return this;
  }

  /** For a part of the term that was worked out last; not for a branch that cannot be taken. */
  public double от(Терм часть) {
    return от[часть.номер];
  }

  public double до(Терм часть) {
    return до[часть.номер];
  }

  public double наименьшее(Терм терм) {
    return оценить(терм).от(терм);
  }

  public double наибольшее(Терм терм) {
    return терм.вид == Терм.Вид.ЯЧЕЙКА ? верх[терм.ячейки[0]] : оценить(терм).до(терм);
  }

  /** Whether a condition may hold. */
  public boolean возможно(Терм условие) {
    return оценить(условие).бываетИстиной(условие);
  }

  public boolean бываетИстиной(Терм часть) {
    return от(часть) < 0 || до(часть) > 0;
  }

  public boolean бываетЛожью(Терм часть) {
    return от(часть) <= 0 && до(часть) >= 0;
  }

  private void посчитать(Терм терм) {
    if (терм.вид == Терм.Вид.ЯЧЕЙКА) {
      задать(терм, низ[терм.ячейки[0]], верх[терм.ячейки[0]]);
    } else if (терм.вид == Терм.Вид.ЧИСЛО) {
      if (метки[терм.номер] == 0) {
        Дробь число = терм.точное;
        метки[терм.номер] = метка;
        задать(
            терм,
            число == null ? НИКОГДА : Округление.снизу(число),
            число == null ? -НИКОГДА : Округление.сверху(число));
      }
    } else if (метки[терм.номер] != метка) {
      метки[терм.номер] = метка;
      посчитать(терм.части[0]);
      задать(терм, НИКОГДА, -НИКОГДА);
      if (от(терм.части[0]) <= до(терм.части[0])) {
        составной(терм, терм.части[0]);
      }
    }
  }

  private void составной(Терм терм, Терм левый) {
    if (терм.вид == Терм.Вид.ТАБЛИЦА) {
      таблица(терм, Math.ceil(от(левый)), Math.floor(до(левый)));
    } else if (терм.части.length == 1) {
      одноместная(терм, левый);
    } else if (терм.это(Операция.ЕСЛИ)) {
      ветвь(терм, бываетИстиной(левый), терм.части[1]);
      ветвь(терм, бываетЛожью(левый), терм.части[2]);
    } else {
      Терм правый = терм.части[1];
      посчитать(правый);
      if (терм.это(Операция.И) || терм.это(Операция.ИЛИ)) {
        связка(терм, левый, правый);
      } else if (от(правый) <= до(правый)) {
        двуместная(терм, от(левый), до(левый), от(правый), до(правый));
      }
    }
  }

  private void таблица(Терм терм, double первая, double последняя) {
    for (int и = (int) Math.max(0, первая); и <= последняя && и < терм.строки.length; и++) {
      double строка = терм.строки[и];
      double допуск = строка == Math.rint(строка) && терм.целыеСтроки ? 0 : 4 * Math.ulp(строка);
      if (!Double.isNaN(строка)) {
        включить(терм, строка - допуск, строка + допуск);
      }
    }
  }

  private void ветвь(Терм терм, boolean бывает, Терм ветвь) {
    if (бывает) {
      посчитать(ветвь);
      включить(терм, от(ветвь), до(ветвь));
    }
  }

  private void связка(Терм терм, Терм левый, Терм правый) {
    if (терм.это(Операция.И)) {
      истинность(
          терм,
          бываетЛожью(левый) || бываетЛожью(правый),
          бываетИстиной(левый) && бываетИстиной(правый));
    } else {
      истинность(
          терм,
          бываетЛожью(левый) && бываетЛожью(правый),
          бываетИстиной(левый) || бываетИстиной(правый));
    }
  }

  private void одноместная(Терм терм, Терм часть) {
    switch (терм.операция) {
      case НЕ -> истинность(терм, бываетИстиной(часть), бываетЛожью(часть));
      case ВНИЗ -> задать(терм, Math.floor(от(часть)), Math.floor(до(часть)));
      case ВВЕРХ -> задать(терм, Math.ceil(от(часть)), Math.ceil(до(часть)));
      case ЭКСПОНЕНТА -> приближённая(терм, StrictMath::exp, от(часть), до(часть));
      case ЛОГАРИФМ -> приближённая(терм, StrictMath::log, Math.max(0, от(часть)), до(часть));
      case ДЕСЯТИЧНЫЙ_ЛОГАРИФМ ->
          приближённая(терм, StrictMath::log10, Math.max(0, от(часть)), до(часть));
      default -> приближённая(терм, StrictMath::sqrt, Math.max(0, от(часть)), до(часть));
    }
  }

  /** Takes in the values of a monotonic function that is rounded to some digits. */
  private void приближённая(Терм терм, DoubleUnaryOperator функция, double одно, double другое) {
    for (double аргумент : new double[] {одно, другое}) {
      double значение = функция.applyAsDouble(аргумент);
      if (одно <= другое) {
        double конечное = Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, значение));
        double допуск = ДОПУСК * Math.abs(конечное) + (аргумент == 0 ? 0 : 1e-14);
        double меньшее = конечное - допуск;
        включить(терм, значение >= 0 ? Math.max(0, меньшее) : меньшее, конечное + допуск);
      }
    }
  }

  /** The left operand is from а to б, and the right one from в to г. */
  private void двуместная(Терм терм, double а, double б, double в, double г) {
    switch (терм.операция) {
      case ПЛЮС -> задать(терм, -сумма(-а, -в), сумма(б, г));
      case МИНУС -> задать(терм, -сумма(-а, г), сумма(б, -в));
      case УМНОЖИТЬ -> умножить(терм, а, б, в, г);
      case РАЗДЕЛИТЬ -> разделить(терм, а, б, в, г);
      case МИН -> задать(терм, Math.min(а, в), Math.min(б, г));
      case МАКС -> задать(терм, Math.max(а, в), Math.max(б, г));
      case МЕНЬШЕ -> истинность(терм, б >= в, а < г);
      case НЕ_МЕНЬШЕ -> истинность(терм, а < г, б >= в);
      case НЕ_РАВНО -> истинность(терм, а <= г && в <= б, а < г || в < б);
      case СТЕПЕНЬ -> степень(терм, а, б, Math.ceil(в), Math.floor(г));
      case ОСТАТОК -> остаток(терм, а, б, в, г);
      case КОРЕНЬ -> {
        for (double степень : new double[] {Math.max(1, в), Math.max(1, г)}) {
          приближённая(терм, число -> StrictMath.pow(число, 1 / степень), Math.max(0, а), б);
        }
        задать(терм, Math.floor(от(терм)), Math.floor(до(терм)));
      }
      default -> {
        for (double показатель : new double[] {в, г}) {
          приближённая(терм, число -> StrictMath.pow(число, показатель), Math.max(0, а), б);
        }
        if (а < 0 || Double.isNaN(от(терм))) {
          задать(терм, -НИКОГДА, НИКОГДА);
        }
      }
    }
  }

  private void умножить(Терм терм, double а, double б, double в, double г) {
    if (а >= 0 && в >= 0) {
      задать(терм, Math.max(0, -произведение(-а, в)), произведение(б, г));
      return;
    }
    for (int угол = 0; угол < 4; угол++) {
      double левое = угол < 2 ? а : б;
      double правое = угол % 2 == 0 ? в : г;
      включить(терм, -произведение(-левое, правое), произведение(левое, правое));
    }
  }

  private void разделить(Терм терм, double а, double б, double в, double г) {
    if (в > 0 || г < 0) {
      for (int угол = 0; угол < 4; угол++) {
        double левое = угол < 2 ? а : б;
        double правое = угол % 2 == 0 ? в : г;
        включить(терм, -частное(-левое, правое), частное(левое, правое));
      }
    } else if (в < г) {
      задать(терм, а >= 0 && в == 0 ? -частное(-а, г) : -НИКОГДА, НИКОГДА);
    }
  }

  private void степень(Терм терм, double а, double б, double в, double г) {
    if (в > г) {
      return;
    }
    double меньший = а >= 0 ? а : Math.max(0, -б);
    double больший = Math.max(-а, б);
    задать(
        терм,
        Math.min(
            Округление.степень(в >= 0 ? меньший : больший, в, -1),
            Округление.степень(г >= 0 ? меньший : больший, г, -1)),
        Math.max(
            Округление.степень(в >= 0 ? больший : меньший, в, 1),
            Округление.степень(г >= 0 ? больший : меньший, г, 1)));
    if (а < 0 && (в < г || в % 2 != 0)) {
      от[терм.номер] = -до(терм);
    }
  }

  private void остаток(Терм терм, double а, double б, double в, double г) {
    разделить(терм, а, б, в, г);
    double целых = Math.floor(от(терм));
    if (в > 0 && целых == Math.floor(до(терм)) && целых >= 0) {
      задать(
          терм,
          Math.max(0, -сумма(-а, произведение(целых, г))),
          Math.min(г, сумма(б, произведение(-целых, в))));
    } else {
      задать(терм, Math.min(0, в), Math.max(0, г));
    }
  }

  /** For a condition that may be 0, may be 1, or has no value. */
  private void истинность(Терм терм, boolean ноль, boolean один) {
    if (ноль || один) {
      задать(терм, ноль ? 0 : 1, один ? 1 : 0);
    }
  }

  private void включить(Терм терм, double меньшее, double большее) {
    задать(терм, Math.min(от(терм), меньшее), Math.max(до(терм), большее));
  }

  private void задать(Терм терм, double меньшее, double большее) {
    от[терм.номер] = меньшее;
    до[терм.номер] = большее;
  }
}
