package avt.search.bounds;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Интервалы;
import avt.model.Оператор;
import avt.model.Терм;
import avt.search.bounds.МодельЗатрат.Требование;
import java.util.Arrays;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;

/**
 * One action in the {@linkplain Релаксация relaxed game}: its units so far, and those under way.
 */
final class СчётЗаказов {
  final Единицы единицы;
  final Оператор оператор;

  /** Whether its gains are read off the ranges of the moment, and not off its table. */
  final boolean переменный;

  /** The units ordered and those arrived, from the world on. */
  double заказано;

  double доставлено;

  /** When the next units arrive. */
  double срок;

  /** Whether its condition may have held. */
  boolean открыт;

  /** For each gain and each value set, what has been credited so far. */
  final double[] зачислено;

  private final МодельЗатрат модель;
  private final @Nullable NavigableMap<Double, Double> хвосты;
  private final double обязательных;
  private final int[] величины;

  /** For each cost and use, the supply that the next unit needs. */
  private final double[] нужно;

  /** For each cost, what was paid before the world; for each use, what one unit holds. */
  private final double[] основа;

  /** Whether every unit has the same price and delay, which are then the following. */
  private final boolean ровный;

  private final boolean сПотолком;
  private final double[] заЕдиницу;
  private final double задержка;
  private double прежде;
  private double предел;
  private double[] сроки = new double[8];
  private double[] партии = new double[8];
  private int первая;
  private int партий;

  СчётЗаказов(МодельЗатрат модель, Единицы единицы, Обязательства обязательства) {
    this.модель = модель;
    this.единицы = единицы;
    оператор = единицы.оператор;
    величины = оператор.величины;
    хвосты = обязательства.хвосты(единицы);
    обязательных = хвосты == null ? 0 : хвосты.lastKey();
    нужно = new double[оператор.конецЗатрат];
    основа = new double[нужно.length];
    зачислено = new double[величины.length];
    заЕдиницу = new double[оператор.конецВыручки];
    ровный = единицы.строк == 0;
    задержка = единицы.задержка(0);
    boolean разные = оператор.конецВыручки < величины.length;
    for (int и = 0; и < заЕдиницу.length; и++) {
      заЕдиницу[и] = и < нужно.length ? единицы.неМеньше(и, 1) : единицы.неБольше(и, 1);
      разные |= и >= нужно.length && оператор.суммы[и].вид != Терм.Вид.ЧИСЛО;
    }
    for (int и = оператор.конецЦены; и < нужно.length; и++) {
      основа[и] = Math.max(0, модель.свойства.пределы.наименьшее(оператор.суммы[и]));
    }
    переменный = разные;
    сПотолком = Arrays.stream(величины, 0, нужно.length).anyMatch(модель.свойства.сПотолком::get);
  }

  /** Starts in a world. Units that stand there and could be undone count as its own. */
  void начать(double[] мир, double ужеЗаказано) {
    прежде = ужеЗаказано;
    заказано = модель.стоит(единицы, мир);
    доставлено = заказано;
    предел = единицы.предел - прежде;
    срок = НИКОГДА;
    первая = 0;
    партий = 0;
    открыт = оператор.требует == null;
    for (int и = 0; и < оператор.конецЦены; и++) {
      основа[и] = ровный ? 0 : единицы.неМеньше(и, прежде);
    }
    for (int и = нужно.length; и < зачислено.length; и++) {
      зачислено[и] = заказано > 0 ? заказано * заЕдиницу[и] : 0;
    }
    обновить();
  }

  private void обновить() {
    for (int и = 0; и < оператор.конецЦены; и++) {
      нужно[и] =
          ровный
              ? (заказано + 1) * заЕдиницу[и]
              : единицы.неМеньше(и, прежде + заказано + 1) - основа[и] * (1 + 1e-14);
    }
    for (int и = оператор.конецЦены; и < нужно.length; и++) {
      нужно[и] = (заказано - доставлено + 1) * основа[и];
    }
  }

  /** Whether it still has units to place that every plan must. */
  boolean должен() {
    return прежде + заказано < обязательных;
  }

  /** The tail of the next unit, which must be one of those. */
  double хвост() {
    return хвосты == null ? 0 : хвосты.higherEntry(прежде + заказано).getValue();
  }

  /** The steps until the supplies, growing as they do, pay for the next unit. */
  double доЗаказа(double[] всего, double[] скорость, double аванс) {
    double шагов = заказано < предел ? 0 : НИКОГДА;
    for (int и = 0; и < нужно.length && шагов < НИКОГДА; и++) {
      double есть = всего[величины[и]];
      if (!(есть * аванс >= нужно[и])) {
        double свои = (нужно[и] - есть) / скорость[величины[и]];
        шагов = свои <= шагов ? шагов : свои > 0 ? свои : НИКОГДА;
      }
    }
    return шагов;
  }

  /**
   * Orders all the units that the supplies and the ranges allow, and says whether there are any.
   */
  boolean заказать(double[] всего, double аванс, Интервалы рамка, double сейчас) {
    double стало = предел;
    if (оператор.лимит != null && оператор.лимит.ячейки.length > 0) {
      double было = модель.начало[оператор.счёт()] * (1 - 1e-15) + прежде;
      стало = Math.min(стало, Math.floor(рамка.наибольшее(оператор.лимит) - было));
    }
    for (int и = 0; и < нужно.length; и++) {
      double запас = всего[величины[и]] * аванс * (1 + 1e-13);
      double хватит;
      if (и >= оператор.конецЦены) {
        хватит =
            задержка == 0 || основа[и] == 0 ? НИКОГДА : доставлено + Math.floor(запас / основа[и]);
      } else if (ровный) {
        хватит = заЕдиницу[и] == 0 ? НИКОГДА : Math.floor(запас / заЕдиницу[и]);
      } else {
        хватит = единицы.хватит(и, (запас + основа[и]) * (1 + 1e-13)) - прежде;
      }
      стало = хватит < стало ? хватит : стало;
    }
    стало = ровный && !сПотолком ? стало : поТребованиям(стало, рамка);
    if (!(стало > заказано)) {
      return false;
    }
    отправить(сейчас + (ровный ? задержка : единицы.задержка(прежде + заказано)), стало);
    return true;
  }

  private double поТребованиям(double неБольше, Интервалы рамка) {
    for (double единиц = заказано; единиц < неБольше; единиц++) {
      for (Требование одно : модель.требования(единицы, прежде + единиц)) {
        if (!модель.свойства.убывает.get(одно.ячейка())
            && !модель.свойства.производится.get(одно.ячейка())
            && рамка.верх[одно.ячейка()] < одно.уровень()) {
          return единиц;
        }
      }
      if (прежде + единиц >= единицы.строк || единиц > заказано + 64) {
        break;
      }
    }
    return неБольше;
  }

  private void отправить(double когда, double стало) {
    if (партий == сроки.length) {
      сроки = Arrays.copyOf(сроки, 2 * партий);
      партии = Arrays.copyOf(партии, 2 * партий);
    }
    сроки[партий] = когда;
    партии[партий++] = стало;
    срок = сроки[первая];
    заказано = стало;
    предел = стало == НИКОГДА ? 0 : предел;
    обновить();
  }

  /** Takes in the units that are due. */
  void доставить(double сейчас) {
    while (срок <= сейчас) {
      доставлено = партии[первая++];
      срок = первая < партий ? сроки[первая] : НИКОГДА;
    }
    for (int и = оператор.конецЦены; и < нужно.length; и++) {
      нужно[и] = (заказано - доставлено + 1) * основа[и];
    }
  }

  /** The most that its units have brought of a gain or a value set, less what is credited. */
  double принёс(int сумма, Интервалы рамка) {
    double единиц = сумма < заЕдиницу.length ? доставлено : заказано;
    double всего = НИКОГДА;
    if (сумма < заЕдиницу.length) {
      всего =
          ровный
              ? заЕдиницу[сумма] * единиц
              : единицы.неБольше(сумма, прежде + единиц)
                  - единицы.неБольше(сумма, прежде) * (1 - 1e-14);
    }
    if (переменный || Double.isNaN(всего)) {
      double поРамке = Math.max(0, рамка.наибольшее(оператор.суммы[сумма])) * единиц;
      всего = всего <= поРамке ? всего : поРамке > 0 ? поРамке : 0;
    }
    double новое = всего > зачислено[сумма] ? всего - зачислено[сумма] : 0;
    зачислено[сумма] += новое;
    return новое;
  }
}
