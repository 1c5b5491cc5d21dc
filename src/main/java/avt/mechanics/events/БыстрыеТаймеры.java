package avt.mechanics.events;

import static avt.model.Арифметика.НИКОГДА;
import static java.util.Objects.requireNonNull;

import avt.model.Арифметика;
import avt.model.БыстрыйМир;
import avt.model.Терм;
import java.util.Arrays;
import java.util.List;

/** The timers of one fast world. Periodic payouts among them are counted in closed form. */
final class БыстрыеТаймеры {
  private final List<СкомпилированныеСобытия.Запись> события;
  private final БыстрыйМир мир;
  private final int всего;

  /** Each timer's date; then its interval if it is counted, or 0; then the payouts' amounts. */
  private final double[] числа;

  /** For each amount of a periodic event: the event, the quantity and the term. */
  private final int[] чья;

  private final int[] величины;
  private final Терм[] суммы;
  private final long[] маски;
  private boolean прогноз;

  /** The slots changed since the intervals and amounts were worked out, as bits. */
  private long изменено = -1;

  БыстрыеТаймеры(List<СкомпилированныеСобытия.Запись> события, БыстрыйМир мир) {
    this.события = события;
    this.мир = мир;
    всего = события.size();
    int сумм =
        события.stream()
            .mapToInt(оно -> оно.периодично() ? оно.сразу().даёт().термы().size() : 0)
            .sum();
    числа = new double[2 * всего + сумм];
    чья = new int[сумм];
    величины = new int[сумм];
    суммы = new Терм[сумм];
    маски = new long[всего];
    for (int и = 0, место = 0; и < всего; и++) {
      var событие = события.get(и);
      for (int к = 0;
          событие.периодично() && к < событие.сразу().даёт().термы().size();
          к++, место++) {
        чья[место] = и;
        величины[место] = событие.сразу().даёт().величины().get(к);
        суммы[место] = событие.сразу().даёт().термы().get(к);
        маски[и] |=
            суммы[место].маска
                | requireNonNull(событие.время()).маска
                | (событие.требует() == null ? 0 : событие.требует().маска)
                | мир.маскаСкорости(величины[место])
                | 1L << 63;
      }
    }
  }

  void начать(boolean вПрогнозе) {
    прогноз = вПрогнозе;
    изменено = -1;
  }

  void стать(БыстрыеТаймеры другие) {
    System.arraycopy(другие.числа, 0, числа, 0, числа.length);
    прогноз = другие.прогноз;
    изменено = другие.изменено;
  }

  double срок(int событие) {
    return числа[событие];
  }

  void назначить(int событие, double срок) {
    числа[событие] = срок;
  }

  void изменить(long ячейки) {
    изменено |= ячейки;
  }

  private boolean стоит(int событие) {
    return мир.закрыт() && события.get(событие).событие().стоитОфлайн();
  }

  private void освежить() {
    for (int и = 0, от = 0, до = 0; изменено != 0 && и < всего; и++, от = до) {
      while (до < чья.length && чья[до] == и) {
        до++;
      }
      if ((изменено & маски[и]) != 0) {
        освежить(и, от, до);
      }
    }
    изменено = 0;
  }

  private void освежить(int номер, int от, int до) {
    var событие = события.get(номер);
    double[] ячейки = мир.ячейки();
    double интервал = requireNonNull(событие.время()).значение(ячейки);
    boolean годится =
        интервал > 0
            && числа[номер] < НИКОГДА
            && !стоит(номер)
            && (прогноз || !событие.событие().случайно());
    boolean случается = годится && (событие.требует() == null || мир.верен(событие.требует()));
    for (int и = от; и < до; и++) {
      double сумма =
          !случается
              ? 0
              : и > от && суммы[и].equals(суммы[и - 1])
                  ? числа[2 * всего + и - 1]
                  : Арифметика.вниз(суммы[и].значение(ячейки));
      числа[2 * всего + и] = сумма;
      годится &= сумма == 0 || (сумма > 0 && !мир.убывает(величины[и]));
    }
    числа[всего + номер] = годится ? интервал : 0;
    Arrays.fill(числа, 2 * всего + от, 2 * всего + (годится ? от : до), 0);
    мир.учесть(20 + 8L * (до - от));
  }

  /** The ticks to the first timer that ends a stretch. */
  double длина() {
    освежить();
    double срок = НИКОГДА;
    double тактов = НИКОГДА;
    for (int и = 0; и < всего; и++) {
      if (числа[всего + и] == 0 && числа[и] < срок && !стоит(и)) {
        Терм условие = события.get(и).требует();
        if (условие != null && мир.настал(числа[и])) {
          тактов = Math.min(тактов, мир.верен(условие) ? 1 : мир.доПеремены(условие));
        } else {
          срок = числа[и];
        }
      }
    }
    return срок < НИКОГДА ? Math.min(тактов, мир.доСрока(срок)) : тактов;
  }

  /** How many of a counted timer's dates do not pass a time. */
  private double раз(int событие, double время) {
    return время < числа[событие]
        ? 0
        : Math.floor((время - числа[событие]) / числа[всего + событие]) + 1;
  }

  /** Settles what has fallen due by a time, and puts off the timers that have stood for so long. */
  void продвинуть(double время, double простой) {
    for (int и = 0; и < чья.length; и++) {
      if (числа[2 * всего + и] > 0) {
        мир.задать(
            величины[и], мир.ячейки()[величины[и]] + числа[2 * всего + и] * раз(чья[и], время));
      }
    }
    for (int и = 0; и < всего; и++) {
      числа[и] += числа[всего + и] > 0 ? раз(и, время) * числа[всего + и] : стоит(и) ? простой : 0;
    }
    мир.учесть(6L * (всего + чья.length));
  }

  double заПериод(int величина) {
    освежить();
    double итог = 0;
    for (int и = 0; и < чья.length; и++) {
      итог +=
          величины[и] == величина && числа[2 * всего + и] > 0
              ? числа[2 * всего + и] / числа[всего + чья[и]]
              : 0;
    }
    return итог;
  }

  /** What is paid of a quantity by a time. */
  double выплатит(int величина, double время) {
    double итог = 0;
    for (int и = 0; и < чья.length; и++) {
      итог +=
          величины[и] == величина && числа[2 * всего + и] > 0
              ? числа[2 * всего + и] * раз(чья[и], время)
              : 0;
    }
    мир.учесть(2L * чья.length);
    return итог;
  }

  double разброс(int величина) {
    double итог = 0;
    for (int и = 0; и < чья.length; и++) {
      итог += величины[и] == величина ? числа[2 * всего + и] : 0;
    }
    return итог;
  }
}
