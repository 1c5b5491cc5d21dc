package avt.search.linear;

import avt.formula.Дробь;
import java.util.Arrays;
import java.util.function.IntFunction;

/** A constant plus multiples of numbered variables, in exact numbers. Immutable. */
final class Форма {
  static final Форма НОЛЬ = из(Дробь.НОЛЬ);
  static final Форма ОДИН = из(Дробь.ОДИН);

  /** In rising order; no factor is zero. */
  final int[] номера;

  final Дробь[] множители;
  final Дробь число;

  private Форма(int[] номера, Дробь[] множители, Дробь число) {
    this.номера = номера;
    this.множители = множители;
    this.число = число;
  }

  static Форма из(Дробь число) {
    return new Форма(new int[0], new Дробь[0], число);
  }

  static Форма переменная(int номер) {
    return new Форма(new int[] {номер}, new Дробь[] {Дробь.ОДИН}, Дробь.НОЛЬ);
  }

  boolean постоянна() {
    return номера.length == 0;
  }

  Форма плюс(Дробь слагаемое) {
    return new Форма(номера, множители, число.плюс(слагаемое));
  }

  Форма плюс(Форма другая) {
    return плюс(другая, Дробь.ОДИН);
  }

  /** This plus a multiple of another. */
  Форма плюс(Форма другая, Дробь раз) {
    if (раз.ноль()) {
      return this;
    }
    if (другая.постоянна()) {
      return другая.число.ноль() ? this : плюс(другая.число.умножить(раз));
    }
    var общие = new int[номера.length + другая.номера.length];
    var суммы = new Дробь[общие.length];
    int всего = 0;
    int мой = 0;
    int её = 0;
    while (мой < номера.length || её < другая.номера.length) {
      int слева = мой < номера.length ? номера[мой] : Integer.MAX_VALUE;
      int справа = её < другая.номера.length ? другая.номера[её] : Integer.MAX_VALUE;
      Дробь сумма = слева <= справа ? множители[мой++] : Дробь.НОЛЬ;
      if (справа <= слева) {
        сумма = сумма.плюс(другая.множители[её++].умножить(раз));
      }
      if (!сумма.ноль()) {
        общие[всего] = Math.min(слева, справа);
        суммы[всего++] = сумма;
      }
    }
    return new Форма(
        Arrays.copyOf(общие, всего),
        Arrays.copyOf(суммы, всего),
        число.плюс(другая.число.умножить(раз)));
  }

  Форма минус(Форма другая) {
    return плюс(другая, Дробь.из(-1));
  }

  Форма умножить(Дробь раз) {
    return НОЛЬ.плюс(this, раз);
  }

  /** With a form in place of each variable. */
  Форма подставить(IntFunction<Форма> замена) {
    Форма итог = из(число);
    for (int и = 0; и < номера.length; и++) {
      итог = итог.плюс(замена.apply(номера[и]), множители[и]);
    }
    return итог;
  }

  double значение(double[] точка) {
    double итог = число.примерно();
    for (int и = 0; и < номера.length; и++) {
      итог += множители[и].примерно() * точка[номера[и]];
    }
    return итог;
  }
}
