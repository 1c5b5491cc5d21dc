package avt.search.bounds;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Интервалы;
import avt.model.МодельИгры;
import avt.model.Оператор;
import avt.model.Приток;
import avt.model.Симулятор;
import avt.model.СчётчикРаботы;
import avt.model.Терм;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The stocks of the {@linkplain Релаксация relaxed game}, from which nothing is ever taken. */
final class Запасы {
  /** Covers the rounding of the sums of one play. */
  private static final double ЗАПАС = 1 + 1e-11;

  /** Ranges that hold every world so far. */
  final Интервалы рамка;

  /** By quantity: all that has come in, and the most that a step adds now. */
  final double[] всего;

  final double[] скорость;

  private final СвойстваЗадачи свойства;
  private final МодельИгры модель;
  private final ШкалаВремени шкала;
  private final СчётЗаказов[] счета;
  private final Приток[] притоки;
  private final boolean[] растёт;
  private final boolean[] убывает;

  /** What is held or taken back comes on top of a full store, so such a store has no cap here. */
  private final boolean[] сПотолком;

  /** The growing quantities that any formula reads, and those of them that are granted ahead. */
  private final int[] читаемые;

  private final int[] вТемпах;
  private final boolean времяВТемпах;
  private final boolean читаетсяВремя;
  private final boolean сПеременными;

  /** By quantity: what orders have brought; the stock before those; the most that can be held. */
  private final double[] получено;

  private final double[] основа;
  private final double[] наибольший;

  /** The levels and the step up to which the present rates hold. */
  private final double[] выдано;

  private double выданоШагов;

  /** The slots that have risen since the rates were worked out, as bits. */
  private long изменились;

  Запасы(МодельЗатрат затраты, СчётЗаказов[] счета) {
    this.счета = счета;
    свойства = затраты.свойства;
    модель = свойства.модель;
    шкала = свойства.шкала;
    рамка = свойства.пределы();
    притоки = модель.притоки;
    всего = new double[модель.переменные.length];
    скорость = new double[всего.length];
    получено = new double[всего.length];
    основа = new double[всего.length];
    наибольший = new double[всего.length];
    выдано = new double[всего.length];
    растёт = new boolean[всего.length];
    убывает = new boolean[всего.length];
    сПотолком = new boolean[всего.length];
    свойства.сПотолком.stream()
        .forEach(
            что ->
                сПотолком[что] =
                    свойства.производится.get(что)
                        && !свойства.занимается.get(что)
                        && !затраты.отменяется(что));
    свойства.производится.stream().forEach(что -> растёт[что] = true);
    свойства.убывает.stream().forEach(что -> убывает[что] = true);
    var темпы = new BitSet();
    var читаются = new BitSet();
    for (Приток приток : притоки) {
      отметить(приток.скорость(), темпы);
      отметить(приток.потолок() == null ? приток.скорость() : приток.потолок(), темпы);
    }
    for (СчётЗаказов счёт : счета) {
      Оператор оператор = счёт.оператор;
      оператор.термы.forEach(терм -> отметить(терм, читаются));
      for (int и = оператор.конецЗатрат; и < оператор.суммы.length; и++) {
        отметить(оператор.суммы[и], темпы);
      }
      if (оператор.лимит != null) {
        отметить(оператор.лимит, темпы);
      }
    }
    модель.выкладки().forEach(выкладка -> отметить(выкладка.терм(), читаются));
    читаются.or(темпы);
    читаемые = читаются.stream().filter(что -> растёт[что]).toArray();
    вТемпах = IntStream.of(читаемые).filter(темпы::get).toArray();
    времяВТемпах = темпы.get(модель.величин);
    читаетсяВремя = читаются.get(модель.величин);
    сПеременными = Stream.of(счета).anyMatch(счёт -> счёт.переменный);
  }

  private static void отметить(Терм терм, BitSet ячейки) {
    IntStream.of(терм.ячейки).forEach(ячейки::set);
  }

  void начать(Симулятор мир, double[] заказано, double сейчас) {
    double[] ячейки = мир.ячейки();
    for (int и = 0; и < всего.length; и++) {
      boolean точно = ячейки[и] < 1e15 && и != модель.величин;
      всего[и] = растёт[и] ? ячейки[и] + мир.остаток(и) : ячейки[и];
      скорость[и] = 0;
      получено[и] = 0;
      выдано[и] = -1;
      основа[и] = точно ? ячейки[и] : ячейки[и] * ЗАПАС;
      наибольший[и] = свойства.пределы.верх[и];
      if (!убывает[и]) {
        рамка.низ[и] = точно ? ячейки[и] : Math.min(ячейки[и], Double.MAX_VALUE) / ЗАПАС;
      }
      рамка.верх[и] = и > модель.величин && убывает[и] ? наибольший[и] : основа[и];
    }
    for (СчётЗаказов счёт : счета) {
      счёт.начать(ячейки, заказано[счёт.оператор.номер]);
      for (int и = 0; счёт.заказано > 0 && и < счёт.оператор.конецЦены; и++) {
        получить(счёт.оператор.величины[и], счёт.единицы.неБольше(и, счёт.заказано));
      }
    }
    выданоШагов = сейчас - 1;
    изменились = -1;
  }

  void получить(int величина, double сколько) {
    всего[величина] += сколько;
    получено[величина] += сколько;
    if (!растёт[величина]) {
      double есть =
          свойства.задаётся.get(величина) ? основа[величина] + получено[величина] : всего[величина];
      рамка.верх[величина] = Math.min(наибольший[величина], Math.floor(есть * ЗАПАС));
    }
    изменились |= 1L << величина;
  }

  /** Takes in what an action's units have brought by now. */
  void зачислить(СчётЗаказов счёт, double сейчас) {
    счёт.доставить(сейчас);
    Оператор оператор = счёт.оператор;
    for (int и = оператор.конецЗатрат; и < оператор.величины.length; и++) {
      int что = оператор.величины[и];
      double новое = счёт.принёс(и, рамка);
      if (и >= оператор.конецВыручки) {
        double задано = Math.floor(рамка.наибольшее(оператор.суммы[и]));
        всего[что] += новое;
        if (новое > 0 || задано > основа[что]) {
          основа[что] = Math.max(основа[что], задано);
          получить(что, 0);
        }
      } else if (новое > 0) {
        получить(что, новое);
      }
    }
  }

  /** Counts new units, and says whether that has changed anything that formulas read. */
  boolean учестьЗаказ(СчётЗаказов счёт) {
    int ячейка = счёт.оператор.счёт();
    if (ячейка >= 0) {
      рамка.верх[ячейка] = основа[ячейка] + счёт.заказано;
      изменились |= 1L << ячейка;
    }
    return ячейка >= 0 || счёт.переменный;
  }

  /** Grants more time to the rates that read it, if they have used theirs up. */
  void продлить(double сейчас, double аванс) {
    if (времяВТемпах && (шкала.поТактам ? сейчас > выданоШагов : сейчас >= выданоШагов)) {
      выданоШагов = шкала.поТактам ? Math.floor(сейчас * аванс) : сейчас * (аванс + 0.01) + 1e-3;
      изменились |= 1L << модель.величин;
    }
    выставить(сейчас, заглядывание(сейчас));
  }

  /** Where time is not counted in ticks, the ranges look so far ahead of it. */
  double заглядывание(double сейчас) {
    return шкала.поТактам ? 0 : 1e-7 * (сейчас + 1e-3);
  }

  /** Brings the ranges, the caps and the rates up to date; says whether gains may have risen. */
  boolean пересчитать(double сейчас, double аванс, СчётчикРаботы работа) {
    for (int что : вТемпах) {
      if (Math.floor(всего[что] * ЗАПАС) > выдано[что]) {
        выдано[что] = Math.floor(всего[что] * аванс);
        изменились |= 1L << что;
      }
    }
    if (изменились == 0) {
      return false;
    }
    boolean выросли = false;
    выставить(сейчас, заглядывание(сейчас));
    for (Приток приток : притоки) {
      int что = приток.величина();
      if (приток.потолок() != null && сПотолком[что]) {
        double потолок = Math.max(основа[что], Math.floor(рамка.наибольшее(приток.потолок())));
        double было = наибольший[что];
        наибольший[что] =
            Math.min(свойства.пределы.верх[что], Math.floor((потолок + получено[что]) * ЗАПАС));
        выросли |= наибольший[что] != было;
      }
    }
    if (выросли) {
      выставить(сейчас, заглядывание(сейчас));
    }
    for (Приток приток : притоки) {
      if (выросли || (изменились & приток.скорость().маска) != 0 || изменились == -1) {
        double наибольшая = рамка.наибольшее(приток.скорость());
        скорость[приток.величина()] = наибольшая > 0 ? наибольшая * шкала.шаг : 0;
        работа.учесть(12L * приток.скорость().размер);
      }
    }
    // A cap may read a capped stock.
    изменились = выросли ? 1L << модель.величин : 0;
    return сПеременными || выросли;
  }

  /** Sets the ranges of what grows to their ends so many steps on. */
  void выставить(double сейчас, double через) {
    for (int что : читаемые) {
      double будет =
          скорость[что] > 0 && через > 0 ? всего[что] + скорость[что] * через : всего[что];
      будет = Math.max(выдано[что], Math.floor(будет * ЗАПАС));
      рамка.верх[что] = будет < наибольший[что] ? будет : наибольший[что];
    }
    рамка.верх[модель.величин] =
        читаетсяВремя ? шкала.время(Math.max(выданоШагов, сейчас + через)) : НИКОГДА;
  }

  /** The steps for which the present rates hold, if nothing is ordered or arrives. */
  double доПеремены(double сейчас) {
    double шагов = времяВТемпах ? выданоШагов - сейчас + (шкала.поТактам ? 1 : 0) : НИКОГДА;
    for (int что : вТемпах) {
      if (выдано[что] < наибольший[что] && скорость[что] > 0) {
        шагов = Math.min(шагов, (выдано[что] + 1 - всего[что]) / скорость[что]);
      }
    }
    return шагов;
  }

  void пройти(double шагов) {
    for (Приток приток : притоки) {
      int что = приток.величина();
      всего[что] += скорость[что] > 0 && шагов > 0 ? скорость[что] * шагов : 0;
    }
  }

  /** The most that a formula can be at the horizon, which must have come. */
  double вКонце(Терм формула) {
    if (шкала.поТактам) {
      рамка.низ[модель.величин] = шкала.время(шкала.конец) / ЗАПАС;
    }
    return рамка.наибольшее(формула);
  }
}
