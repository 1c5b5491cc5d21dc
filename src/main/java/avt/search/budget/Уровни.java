package avt.search.budget;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Интервалы;
import avt.model.Округление;
import avt.model.Оператор;
import avt.model.Терм;
import avt.search.bounds.Единицы;
import avt.search.bounds.МодельЗатрат;
import avt.search.bounds.СвойстваЗадачи;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The slots as functions of the units of each action that have arrived. Actions go by their
 * position in the model of costs. Units that stand at the start and could be undone are counted
 * from none.
 */
final class Уровни {
  /** What one action does to a slot: the positions of its amounts, or -1; none for its count. */
  record Вклад(int действие, Единицы единицы, int выручка, int цена) {
    double даёт(double единиц, int знак) {
      if (выручка < 0) {
        return цена < 0 ? единиц : 0;
      }
      return знак > 0 ? единицы.неБольше(выручка, единиц) : единицы.неМеньше(выручка, единиц);
    }

    double берёт(double единиц, int знак) {
      if (цена < 0) {
        return 0;
      }
      return знак > 0 ? единицы.неБольше(цена, единиц) : единицы.неМеньше(цена, единиц);
    }
  }

  final МодельЗатрат затраты;
  final СвойстваЗадачи свойства;
  final Единицы[] действия;

  /** By slot. */
  final Вклад[][] вклады;

  /** Each slot with no units, at the least and at the most. The second grows with production. */
  final double[] нижняяОснова;

  final double[] верхняяОснова;

  /** The slots that the units settle from below as well, and those that anything else raises. */
  final BitSet точные = new BitSet();

  final BitSet внешние = new BitSet();

  /** Limits that hold whatever the units are. */
  final Интервалы пределы;

  Уровни(МодельЗатрат затраты) {
    this.затраты = затраты;
    свойства = затраты.свойства;
    действия = затраты.действия.toArray(new Единицы[0]);
    пределы = свойства.пределы();
    верхняяОснова = затраты.начало.clone();
    нижняяОснова = new double[верхняяОснова.length];
    вклады = new Вклад[верхняяОснова.length][];
    for (int ячейка = 0; ячейка < вклады.length; ячейка++) {
      нижняяОснова[ячейка] =
          Округление.снизу(свойства.модель.начало().значение(свойства.модель.переменные[ячейка]));
      вклады[ячейка] = вклады(ячейка).toArray(new Вклад[0]);
      for (Вклад вклад : вклады[ячейка]) {
        double стоит = затраты.стоит(вклад.единицы, затраты.начало);
        double сдвиг = стоит > 0 ? вклад.берёт(стоит, 1) - вклад.даёт(стоит, 1) : 0;
        нижняяОснова[ячейка] += сдвиг;
        верхняяОснова[ячейка] += сдвиг;
      }
    }
  }

  private List<Вклад> вклады(int ячейка) {
    var свои = new ArrayList<Вклад>();
    boolean величина = ячейка < свойства.модель.величин;
    boolean точна = свойства.толькоОтЗаказов(ячейка) && !свойства.занимается.get(ячейка);
    for (int и = 0; и < действия.length && !свойства.задаётся.get(ячейка); и++) {
      Оператор оператор = действия[и].оператор;
      int цена = оператор.место(ячейка, 0, оператор.конецЦены);
      int выручка = оператор.место(ячейка, оператор.конецЗатрат, оператор.конецВыручки);
      if (цена >= 0 || выручка >= 0 || (оператор.счёт() == ячейка && оператор.мгновенный())) {
        свои.add(new Вклад(и, действия[и], выручка, цена));
        точна &= цена < 0 || оператор.мгновенный();
      }
    }
    boolean известна = величина ? !свойства.задаётся.get(ячейка) : !свои.isEmpty();
    верхняяОснова[ячейка] = известна ? верхняяОснова[ячейка] : НИКОГДА;
    точные.set(ячейка, известна && точна);
    внешние.set(ячейка, !известна || свойства.производится.get(ячейка));
    return свои;
  }

  /** Sets the ranges of the slots that a term reads. */
  Интервалы выставить(Терм терм, ДиапазонЗаказов брус, Интервалы куда) {
    for (int ячейка : терм.ячейки) {
      double верх = верхняяОснова[ячейка];
      double низ = точные.get(ячейка) ? нижняяОснова[ячейка] : -НИКОГДА;
      for (Вклад вклад : вклады[ячейка]) {
        double меньше = брус.низ()[вклад.действие];
        double больше = брус.наибольшее(вклад.действие);
        верх = Округление.сумма(верх, вклад.даёт(больше, 1));
        низ = -Округление.сумма(-низ, -вклад.даёт(меньше, -1));
        if (вклад.цена >= 0) {
          верх = Округление.сумма(верх, -вклад.берёт(меньше, -1));
          низ = -Округление.сумма(-низ, вклад.берёт(больше, 1));
        }
      }
      boolean целая = ячейка != свойства.модель.величин;
      куда.низ[ячейка] = Math.max(пределы.низ[ячейка], низ);
      куда.верх[ячейка] =
          Math.max(
              куда.низ[ячейка],
              целая ? Math.floor(Math.min(пределы.верх[ячейка], верх)) : пределы.верх[ячейка]);
    }
    return куда.оценить(терм);
  }

  /** Writes about what the slots are with so many units. */
  void примерно(int[] ячейки, int[] единиц, double[] мир) {
    for (int ячейка : ячейки) {
      double уровень = верхняяОснова[ячейка];
      for (Вклад вклад : вклады[ячейка]) {
        уровень += вклад.даёт(единиц[вклад.действие], 1) - вклад.берёт(единиц[вклад.действие], -1);
      }
      мир[ячейка] = Math.max(0, Math.min(пределы.верх[ячейка], уровень));
    }
  }

  /** The actions on which a term depends. */
  int[] действия(Терм терм) {
    return Arrays.stream(терм.ячейки)
        .flatMap(ячейка -> Arrays.stream(вклады[ячейка]).mapToInt(Вклад::действие))
        .distinct()
        .sorted()
        .toArray();
  }
}
