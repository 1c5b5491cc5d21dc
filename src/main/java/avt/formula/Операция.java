package avt.formula;

import java.math.BigInteger;

/** The operators and built-in functions. One with more than two operands folds from the left. */
public enum Операция {
  ИЛИ("or"),
  И("and"),
  НЕ("not"),
  МЕНЬШЕ("<"),
  НЕ_БОЛЬШЕ("<="),
  БОЛЬШЕ(">"),
  НЕ_МЕНЬШЕ(">="),
  РАВНО("=="),
  НЕ_РАВНО("!="),
  ПЛЮС("+"),
  МИНУС("-"),
  УМНОЖИТЬ("*"),
  РАЗДЕЛИТЬ("/"),
  ОБРАТНЫЙ_ЗНАК("-"),
  СТЕПЕНЬ("^"),
  ВНИЗ("floor", 1, 1),
  ВВЕРХ("ceil", 1, 1),
  МИН("min", 2, Integer.MAX_VALUE),
  МАКС("max", 2, Integer.MAX_VALUE),
  ОСТАТОК("mod", 2, 2),
  КОРЕНЬ("root", 2, 2),
  ЕСЛИ("if", 3, 3);

  /** The most decimal digits in a numerator or a denominator that a formula may produce. */
  public static final int ПРЕДЕЛ_ЦИФР = 30_000;

  private static final int ПРЕДЕЛ_БИТ = ПРЕДЕЛ_ЦИФР * 10 / 3;

  private final String запись;
  final int неМеньше;
  final int неБольше;

  Операция(String запись) {
    this(запись, 0, 0);
  }

  Операция(String запись, int неМеньше, int неБольше) {
    this.запись = запись;
    this.неМеньше = неМеньше;
    this.неБольше = неБольше;
  }

  /** How it is written in a formula. */
  public String запись() {
    return запись;
  }

  /** Whether it is written as a call. */
  public boolean функция() {
    return неМеньше > 0;
  }

  /** Applies it to two values; an operation of one operand ignores the second. */
  Дробь применить(Дробь левое, Дробь правое) {
    return switch (this) {
      case ИЛИ -> Дробь.из(!левое.ноль() || !правое.ноль());
      case И -> Дробь.из(!левое.ноль() && !правое.ноль());
      case НЕ -> Дробь.из(левое.ноль());
      case МЕНЬШЕ -> Дробь.из(левое.меньше(правое));
      case НЕ_БОЛЬШЕ -> Дробь.из(!левое.больше(правое));
      case БОЛЬШЕ -> Дробь.из(левое.больше(правое));
      case НЕ_МЕНЬШЕ -> Дробь.из(!левое.меньше(правое));
      case РАВНО -> Дробь.из(левое.equals(правое));
      case НЕ_РАВНО -> Дробь.из(!левое.equals(правое));
      case ПЛЮС -> вПределах(левое.плюс(правое));
      case МИНУС -> вПределах(левое.минус(правое));
      case УМНОЖИТЬ -> вПределах(левое.умножить(правое));
      case РАЗДЕЛИТЬ -> вПределах(левое.разделить(делитель(правое)));
      case ОБРАТНЫЙ_ЗНАК -> левое.обратныйЗнак();
      case СТЕПЕНЬ -> степень(левое, правое);
      case ВНИЗ -> левое.вниз();
      case ВВЕРХ -> левое.вверх();
      case МИН -> левое.мин(правое);
      case МАКС -> левое.макс(правое);
      case ОСТАТОК -> левое.минус(левое.разделить(делитель(правое)).вниз().умножить(правое));
      case КОРЕНЬ -> корень(левое, правое);
      case ЕСЛИ -> throw new IllegalStateException("if is lazy and has no eager form");
    };
  }

  private static Дробь делитель(Дробь число) {
    if (число.ноль()) {
      throw new ОшибкаСчёта("formula.division_by_zero");
    }
    return число;
  }

  private static Дробь вПределах(Дробь число) {
    if (число.длина() > ПРЕДЕЛ_БИТ) {
      throw new ОшибкаСчёта("formula.too_large", ПРЕДЕЛ_ЦИФР);
    }
    return число;
  }

  private static Дробь степень(Дробь основание, Дробь показатель) {
    if (!показатель.целая()) {
      throw new ОшибкаСчёта("formula.exponent_not_whole", показатель.кратко());
    }
    if (показатель.знак() < 0) {
      return степень(Дробь.ОДИН.разделить(делитель(основание)), показатель.обратныйЗнак());
    }
    if (основание.длина() <= 1 && !показатель.ноль()) {
      return основание.степень(показатель.числитель().testBit(0) ? 1 : 2);
    }
    long раз = показатель.вЦелое();
    if (раз > ПРЕДЕЛ_БИТ || раз * (основание.длина() - 1) > ПРЕДЕЛ_БИТ) {
      throw new ОшибкаСчёта("formula.too_large", ПРЕДЕЛ_ЦИФР);
    }
    return вПределах(основание.степень((int) раз));
  }

  /** Newton's method from above, in whole numbers. */
  private static Дробь корень(Дробь число, Дробь степень) {
    if (число.знак() < 0 || !степень.целая() || степень.знак() <= 0) {
      throw new ОшибкаСчёта("formula.bad_root", число.кратко(), степень.кратко());
    }
    BigInteger целое = число.вниз().числитель();
    if (степень.вЦелое() >= целое.bitLength()) {
      return Дробь.из(целое.signum());
    }
    int раз = (int) степень.вЦелое();
    BigInteger корень = BigInteger.ONE.shiftLeft(целое.bitLength() / раз + 1);
    while (true) {
      var следующий =
          корень
              .multiply(BigInteger.valueOf(раз - 1L))
              .add(целое.divide(корень.pow(раз - 1)))
              .divide(BigInteger.valueOf(раз));
      if (следующий.compareTo(корень) >= 0) {
        return Дробь.из(корень);
      }
      корень = следующий;
    }
  }
}
