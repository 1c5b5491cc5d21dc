package avt.model;

import static avt.model.Арифметика.НИКОГДА;

import java.util.Arrays;

/**
 * Works out which instant exchanges, in which lots, pay some {@link Затраты} soonest (a bill of
 * materials, exploded against the stocks of a later tick). For one thread.
 */
public final class ЦепочкаОбменов {
  private final Зависимости зависимости;
  private final СчётчикРаботы работа;

  /** For each quantity, the exchanges that give it. */
  private final Оператор[][] обмены;

  private final boolean[] применима;

  /** The quantities in play, each after all that it is made of. */
  private final int[] порядок;

  private final int[] выбран;
  private final int[] метки;
  private final double[] нужно;
  private final double[] партии;
  private int метка;
  private int всего;
  private int выбор;
  private boolean растёт;

  public ЦепочкаОбменов(МодельИгры модель, СчётчикРаботы работа) {
    this.работа = работа;
    зависимости = модель.зависимости();
    обмены = new Оператор[модель.величин][];
    for (int и = 0; и < обмены.length; и++) {
      обмены[и] =
          Arrays.stream(зависимости.поставщики[и])
              .filter(зависимости::обмен)
              .toArray(Оператор[]::new);
    }
    применима = new boolean[модель.операторы.length];
    for (Оператор оператор : модель.операторы) {
      for (int и = 0; и < оператор.конецЗатрат; и++) {
        применима[оператор.номер] |= даёт(оператор.величины[и]);
      }
    }
    порядок = new int[обмены.length];
    выбран = new int[обмены.length];
    метки = new int[обмены.length];
    нужно = new double[обмены.length];
    партии = new double[обмены.length];
  }

  /** Whether some exchange gives a quantity. */
  public boolean даёт(int величина) {
    return обмены[величина].length > 0;
  }

  /** Whether some exchange gives something that an action takes. */
  public boolean применима(Оператор оператор) {
    return применима[оператор.номер];
  }

  /**
   * Chooses an exchange for each good.
   *
   * @param вариант an odd one leaves to production whatever it makes; the rest picks among rivals
   */
  public void построить(Симулятор мир, Затраты затраты, int вариант) {
    метка += 2;
    всего = 0;
    выбор = (вариант & ~АнализПотребностей.КРУПНО) >> 1;
    растёт = false;
    for (int и = 0; и < затраты.всего; и++) {
      посетить(мир, затраты.величины[и], (вариант & 1) == 1);
    }
  }

  private void посетить(Симулятор мир, int величина, boolean бережно) {
    if (метки[величина] >= метка) {
      return;
    }
    метки[величина] = метка;
    выбран[величина] = -1;
    Оператор[] свои = обмены[величина];
    boolean производится = свои.length > 0 && мир.заТакт(величина) > 0;
    int сдвиг = свои.length > 1 ? выбор % свои.length : 0;
    выбор /= Math.max(1, свои.length);
    for (int и = 0; и < свои.length && выбран[величина] < 0 && !(бережно && производится); и++) {
      Оператор обмен = свои[(и + сдвиг) % свои.length];
      if (годится(обмен, величина, мир.ячейки())) {
        выбран[величина] = (и + сдвиг) % свои.length;
        растёт |= производится;
        for (int вход = 0; вход < обмен.конецЦены; вход++) {
          посетить(мир, обмен.величины[вход], бережно);
        }
      }
    }
    метки[величина] = метка + 1;
    порядок[всего++] = величина;
    работа.учесть(15);
  }

  /** An exchange must be open, give something, and not be paid in what is being made. */
  private boolean годится(Оператор обмен, int величина, double[] мир) {
    for (int и = 0; и < обмен.конецЦены; и++) {
      if (метки[обмен.величины[и]] == метка) {
        return false;
      }
    }
    return обмен.разрешён(мир, 1) && обмен.прирост(величина, мир) > 0;
  }

  /** The ticks until the raw goods suffice, given what so many ticks make of the other goods. */
  private double разузловать(Симулятор мир, Затраты затраты, double тактов) {
    double[] ячейки = мир.ячейки();
    for (int и = 0; и < всего; и++) {
      нужно[порядок[и]] = затраты.нужно[порядок[и]];
    }
    double ждать = 0;
    for (int и = всего - 1; и >= 0; и--) {
      int величина = порядок[и];
      double нехватка = нужно[величина] - ячейки[величина];
      партии[и] = 0;
      if (нехватка > 0 && выбран[величина] < 0) {
        ждать = Math.max(ждать, доСырья(мир, величина, затраты.нужно[величина]));
      } else if (нехватка > 0) {
        if (тактов > 0 && мир.заТакт(величина) > 0) {
          double прирост = Math.floor(мир.остаток(величина) + мир.заТакт(величина) * тактов);
          нехватка -= Math.max(0, Math.min(прирост, мир.потолок(величина) - ячейки[величина]));
        }
        Оператор обмен = обмены[величина][выбран[величина]];
        партии[и] = Math.max(0, Арифметика.вверх(нехватка / обмен.прирост(величина, ячейки)));
        for (int вход = 0; вход < обмен.конецЦены; вход++) {
          нужно[обмен.величины[вход]] +=
              Арифметика.вверх(обмен.суммы[вход].значение(ячейки) * партии[и]);
        }
      }
    }
    работа.учесть(20L * всего);
    return Double.isNaN(ждать) ? НИКОГДА : ждать;
  }

  /** A capped good can give more than its cap, if it is exchanged as it comes. */
  private double доСырья(Симулятор мир, int величина, double своё) {
    double потолок = мир.потолок(величина);
    return нужно[величина] <= потолок || своё > потолок || !(мир.заТакт(величина) > 0)
        ? мир.доЗапаса(величина, нужно[величина])
        : Math.ceil(
            (нужно[величина] - мир.ячейки()[величина] - мир.остаток(величина))
                / мир.заТакт(величина));
  }

  /** Whether the stocks of a tick so far ahead will do. */
  public boolean хватит(Симулятор мир, Затраты затраты, double тактов) {
    return разузловать(мир, затраты, тактов) <= тактов;
  }

  /** The fewest ticks after which the exchanges can pay. It leaves the lots for that tick. */
  public double срок(Симулятор мир, Затраты затраты) {
    double верх = разузловать(мир, затраты, 0);
    if (верх == 0 || !растёт) {
      return верх;
    }
    верх = Math.min(верх, затраты.доЗапасов(мир));
    for (double проба = 1; верх == НИКОГДА && проба < 1e18; проба *= 16) {
      верх = Math.max(проба, разузловать(мир, затраты, проба));
    }
    double низ = 0;
    while (верх < НИКОГДА && верх - низ > 1 + верх * 1e-14) {
      double середина = Math.floor((низ + верх) / 2);
      double сырьё = разузловать(мир, затраты, середина);
      if (сырьё <= середина) {
        верх = середина;
        низ = Math.max(низ, сырьё - 1);
      } else {
        низ = середина;
        верх = Math.min(верх, сырьё);
      }
    }
    разузловать(мир, затраты, верх < НИКОГДА ? верх : 0);
    return верх;
  }

  /** The ticks until a raw good would overflow, of those needed beyond their caps. */
  public double доПереполнения(Симулятор мир) {
    double тактов = НИКОГДА;
    for (int и = 0; и < всего; и++) {
      int величина = порядок[и];
      double потолок = мир.потолок(величина);
      if (выбран[величина] < 0 && нужно[величина] > потолок && мир.заТакт(величина) > 0) {
        double место = потолок + 1 - мир.ячейки()[величина] - мир.остаток(величина);
        тактов = Math.min(тактов, Math.max(0, Math.ceil(место / мир.заТакт(величина)) - 1));
      }
    }
    return тактов;
  }

  /** The number of links, in the order in which their exchanges must be placed. */
  public int звеньев() {
    return всего;
  }

  /** The lot of a link's exchange, cut down to what the world can pay; 0 if there is none. */
  public double партия(int звено, Симулятор мир, boolean безПотерь) {
    double можно = партии[звено] > 0 ? обмен(звено).поКарману(мир.ячейки()) : 0;
    return можно >= партии[звено]
        ? партии[звено]
        : безПотерь ? обмен(звено).безПотерь(можно) : можно;
  }

  public Оператор обмен(int звено) {
    return обмены[порядок[звено]][выбран[порядок[звено]]];
  }
}
