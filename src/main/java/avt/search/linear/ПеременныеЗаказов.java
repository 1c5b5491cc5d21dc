package avt.search.linear;

import avt.formula.Дробь;
import avt.model.Интервалы;
import avt.model.Округление;
import avt.model.Оператор;
import avt.model.Терм;
import avt.world.Заказ;
import avt.world.Мир;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The orders of a {@linkplain ЛинейнаяМодель linear model}: a variable for the units of each action
 * in each step. They cost the least that they could, give the most, and arrive as early as they
 * could.
 */
final class ПеременныеЗаказов {
  /** What one step does to each slot. */
  final class Оборот {
    final Форма[] приход = нули(переменные.модель.переменные.length);
    final Форма[] расход = приход.clone();

    /** The part of the arrivals that can come before the step's first order. */
    final Форма[] ранний = приход.clone();
  }

  /** One step: from its first order to its end, and its units by action. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Шаг(Дробь окно, Дробь конец, Форма[] единицы) {}

  /** For each action that is kept whole, the variables that count its units up to each step. */
  final Map<Оператор, List<Integer>> целые = new LinkedHashMap<>();

  /** By action: its units so far. */
  final Форма[] всего;

  private final Переменные переменные;
  private final Программа программа;
  private final Set<Оператор> штучные;
  private final Мир мир;
  private final Интервалы рамка;
  final List<Шаг> шаги = new ArrayList<>();
  private final int[] доставлено;
  private int пришло;

  ПеременныеЗаказов(Переменные переменные, Программа программа, Set<Оператор> штучные) {
    this.переменные = переменные;
    this.программа = программа;
    this.штучные = штучные;
    мир = переменные.модель.начало();
    рамка = переменные.свойства.пределы();
    всего = нули(переменные.свойства.задача.операторов());
    доставлено = new int[всего.length];
  }

  static Форма[] нули(int сколько) {
    var нули = new Форма[сколько];
    Arrays.fill(нули, Форма.НОЛЬ);
    return нули;
  }

  /** Enters the next step's orders, and gives what they and the earlier ones pay and bring. */
  Оборот заказать(Дробь окно, Дробь конец, boolean открыт, boolean последний) {
    var шаг = new Шаг(окно, конец, нули(всего.length));
    шаги.add(шаг);
    var оборот = new Оборот();
    for (Оператор оператор : переменные.действия) {
      int номер = оператор.номер;
      Форма единиц = открыт ? новые(оператор) : Форма.НОЛЬ;
      шаг.единицы[номер] = единиц;
      всего[номер] = всего[номер].плюс(единиц);
      if (оператор.счёт() >= 0) {
        оборот.приход[оператор.счёт()] = единиц;
      }
      Дробь предел = последний ? переменные.предел(оператор) : null;
      if (предел != null) {
        программа.неБольше(всего[номер], Форма.из(предел));
      }
      for (int и = 0; и < оператор.конецЗатрат; и++) {
        int что = оператор.величины[и];
        оборот.расход[что] = оборот.расход[что].плюс(единиц, край(оператор.суммы[и], шаг, -1));
      }
      while (доставлено[номер] < шаги.size()
          && доставить(оператор, шаги.get(доставлено[номер]), оборот)) {
        доставлено[номер]++;
      }
    }
    for (;
        пришло < мир.заказы().size() && !прибытие(мир.заказы().get(пришло)).больше(конец);
        пришло++) {
      Заказ заказ = мир.заказы().get(пришло);
      for (var часть : List.of(заказ.даёт(), заказ.занято())) {
        часть.forEach((что, сколько) -> зачислить(оборот, что, Форма.из(сколько), прибытие(заказ)));
      }
    }
    return оборот;
  }

  private Форма новые(Оператор оператор) {
    Форма переменная = программа.переменная();
    Дробь предел = переменные.предел(оператор);
    if (предел != null) {
      программа.неБольше(переменная, Форма.из(предел));
    }
    if (!штучные.contains(оператор) && !переменные.сУсловием(оператор)) {
      return переменная;
    }
    целые.computeIfAbsent(оператор, новый -> new ArrayList<>()).add(переменная.номера[0]);
    программа.неБольше(всего[оператор.номер], переменная);
    return переменная.минус(всего[оператор.номер]);
  }

  /** False if the orders of a step cannot have arrived by the end of the latest one. */
  private boolean доставить(Оператор оператор, Шаг шаг, Оборот оборот) {
    Дробь когда = доТакта(шаг.окно.плюс(край(оператор.задержка, шаг, -1)));
    if (когда.больше(шаги.get(шаги.size() - 1).конец)) {
      return false;
    }
    for (int и = оператор.конецЦены; и < оператор.конецВыручки; и++) {
      if (переменные.нужные.get(оператор.величины[и])) {
        Дробь сколько = край(оператор.суммы[и], шаг, и < оператор.конецЗатрат ? -1 : 1);
        зачислить(
            оборот, оператор.величины[и], шаг.единицы[оператор.номер].умножить(сколько), когда);
      }
    }
    return true;
  }

  private void зачислить(Оборот оборот, int величина, Форма сколько, Дробь когда) {
    оборот.приход[величина] = оборот.приход[величина].плюс(сколько);
    if (когда.меньше(шаги.get(шаги.size() - 1).окно)) {
      оборот.ранний[величина] = оборот.ранний[величина].плюс(сколько);
    }
  }

  /** An end of an amount's range in a step. One that has no value there is taken as 0. */
  private Дробь край(Терм терм, Шаг шаг, int знак) {
    рамка.низ[переменные.модель.величин] = Округление.снизу(мир.время().плюс(шаг.окно));
    рамка.верх[переменные.модель.величин] = Округление.сверху(мир.время().плюс(шаг.конец));
    Дробь край = Переменные.край(рамка, терм, знак);
    if (край == null && знак > 0 && рамка.до(терм) > 0) {
      throw new ArithmeticException("a gain has no upper estimate");
    }
    return Objects.requireNonNullElse(край, Дробь.НОЛЬ).макс(Дробь.НОЛЬ);
  }

  private Дробь прибытие(Заказ заказ) {
    return доТакта(заказ.срок().минус(мир.время()));
  }

  private Дробь доТакта(Дробь момент) {
    Дробь такт = переменные.свойства.такт;
    return такт == null ? момент : момент.делитьВверх(такт).умножить(такт);
  }

  /** The actions of which a solution orders so few that fractions of a unit matter. */
  Set<Оператор> редкие(double[] точка, double неБольше) {
    return переменные.действия.stream()
        .filter(оператор -> всего[оператор.номер].значение(точка) <= неБольше)
        .collect(Collectors.toSet());
  }
}
