package avt.mechanics.network;

import avt.formula.Дробь;
import java.util.stream.IntStream;

/** An amount in the k-th round of a repeating pattern: a value and k times a step. */
record Прямая(Дробь значение, Дробь шаг) {
  /**
   * Most amounts are small and whole, and sharing them spares a large network's tick much garbage.
   */
  private static final int МАЛЫХ = 256;

  private static final Прямая[] МАЛЫЕ =
      IntStream.rangeClosed(-МАЛЫХ, МАЛЫХ)
          .mapToObj(и -> new Прямая(Дробь.из(и), Дробь.НОЛЬ))
          .toArray(Прямая[]::new);

  static final Прямая НОЛЬ = из(Дробь.НОЛЬ);

  /** The same in every round. */
  static Прямая из(Дробь значение) {
    long целое = значение.целая() ? значение.вЦелое() : Long.MAX_VALUE;
    return целое >= -МАЛЫХ && целое <= МАЛЫХ
        ? МАЛЫЕ[(int) целое + МАЛЫХ]
        : new Прямая(значение, Дробь.НОЛЬ);
  }

  private static Прямая из(Дробь значение, Дробь шаг) {
    return шаг.ноль() ? из(значение) : new Прямая(значение, шаг);
  }

  boolean ноль() {
    return значение.ноль() && шаг.ноль();
  }

  Прямая плюс(Прямая другая) {
    if (ноль() || другая.ноль()) {
      return ноль() ? другая : this;
    }
    return из(значение.плюс(другая.значение), шаг.плюс(другая.шаг));
  }

  Прямая минус(Прямая другая) {
    return другая.ноль() ? this : из(значение.минус(другая.значение), шаг.минус(другая.шаг));
  }

  Прямая умножить(Дробь число) {
    return из(значение.умножить(число), шаг.ноль() ? шаг : шаг.умножить(число));
  }

  Прямая обратныйЗнак() {
    return НОЛЬ.минус(this);
  }
}
