package avt.search.bounds;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Оператор;
import avt.model.Терм;
import avt.search.bounds.МодельЗатрат.Требование;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The orders that every plan for a target must place (landmarks), each with its tail: the fewest
 * steps from placing it to the target, along the critical path. They are found by working back from
 * the target through conditions, prices, caps and rates, wherever there is only one supplier.
 */
public final class Обязательства {
  /** More units of one action than this are not told apart. */
  private static final int ПОШТУЧНО = 200;

  private static final int ПРЕДЕЛ_КРУГОВ = 60;

  /** The units of an action from one number up to, but not with, another. */
  public record Партия(Единицы действие, double от, double до, double хвост) {}

  /** The longest tail first. */
  public final List<Партия> партии = new ArrayList<>();

  /** What must be in stock at the target, by slot. */
  public final double[] вКонце;

  private final МодельЗатрат модель;

  /** For each action, the tail of its first so many units; the more units, the shorter. */
  private final Map<Единицы, NavigableMap<Double, Double>> хвосты = new LinkedHashMap<>();

  private final Map<Терм, List<Требование>> дляСкорости = new LinkedHashMap<>();
  private boolean изменились;

  Обязательства(МодельЗатрат модель) {
    this.модель = модель;
    вКонце = new double[модель.начало.length];
    var задача = модель.свойства.задача;
    for (Требование цель :
        задача.наВремя ? модель.дляУсловия(задача.цель.терм()) : List.<Требование>of()) {
      вКонце[цель.ячейка()] = цель.уровень();
      модель.дляЗапаса(цель.ячейка(), цель.уровень()).forEach(одно -> потребовать(одно, 0));
    }
    изменились = задача.наВремя;
    for (int круг = 0; изменились && круг < ПРЕДЕЛ_КРУГОВ; круг++) {
      изменились = false;
      круг();
      партии.clear();
      хвосты.forEach(this::разложить);
      партии.sort(Comparator.comparingDouble(партия -> -партия.хвост));
      изменились |= круг == 0;
    }
  }

  /** The tails of an action's units, by the number of the unit after the last that has each. */
  @Nullable NavigableMap<Double, Double> хвосты(Единицы действие) {
    return хвосты.get(действие);
  }

  private void круг() {
    var расход = new double[вКонце.length];
    for (Партия партия : партии) {
      Единицы действие = партия.действие;
      Оператор оператор = действие.оператор;
      модель.требования(действие, партия.до - 1).forEach(одно -> потребовать(одно, партия.хвост));
      for (int и = 0; и < оператор.конецЦены && !модель.обратимо(действие); и++) {
        расход[оператор.величины[и]] += цена(партия, и, 0);
        потребовать(
            new Требование(оператор.величины[и], расход[оператор.величины[и]]), партия.хвост);
      }
    }
    for (int и = 0; и < расход.length; и++) {
      потребовать(new Требование(и, расход[и] + вКонце[и]), 0);
    }
  }

  /** The least that a lot still takes of an amount, after so many units have been ordered. */
  public static double цена(Партия партия, int сумма, double заказано) {
    double всего = партия.действие.неМеньше(сумма, партия.до);
    return заказано >= партия.до || всего == НИКОГДА
        ? 0
        : всего - партия.действие.неМеньше(сумма, Math.max(заказано, партия.от));
  }

  /** A slot's supply must reach a level so many steps before the target. */
  private void потребовать(Требование требование, double хвост) {
    int ячейка = требование.ячейка();
    double нехватка = требование.уровень() * (1 - 1e-13) - модель.начало[ячейка];
    if (!(нехватка > 0 && нехватка < НИКОГДА)) {
      return;
    }
    Единицы поставщик = модель.поставщик(ячейка);
    if (поставщик != null) {
      double единиц = модель.единиц(поставщик, ячейка, требование.уровень());
      double задержка = ячейка == поставщик.оператор.счёт() ? 0 : поставщик.задержка(единиц - 1);
      if (единиц >= 1 && единиц < 1e15 && задержка < НИКОГДА) {
        внести(поставщик, единиц, хвост + задержка);
      }
    } else if (модель.толькоПроизводится(ячейка)) {
      var свойства = модель.свойства;
      Терм скорость = свойства.модель.притоки[свойства.модель.приток[ячейка]].скорость();
      double периодов = Math.max(0, нехватка - 1) / свойства.пределы.наибольшее(скорость);
      double шагов = периодов > 0 ? свойства.шкала.длительность(периодов * (1 - 1e-13)) : 0;
      дляСкорости
          .computeIfAbsent(скорость, она -> модель.пороги(она, рамка -> рамка.наибольшее(она) > 0))
          .stream()
          .filter(одно -> модель.поставщик(одно.ячейка()) != null)
          .forEach(одно -> потребовать(одно, хвост + шагов));
    }
  }

  private void внести(Единицы действие, double единиц, double хвост) {
    NavigableMap<Double, Double> свои = хвосты.computeIfAbsent(действие, новое -> new TreeMap<>());
    var известный = свои.ceilingEntry(единиц);
    if (известный != null && известный.getValue() >= хвост) {
      return;
    }
    свои.headMap(единиц, true).values().removeIf(прежний -> прежний <= хвост);
    свои.put(единиц, хвост);
    изменились = true;
    // A unit cannot be placed until one of those under way before it has arrived.
    double раньше = единиц - действие.одновременно;
    if (раньше >= 1 && единиц <= ПОШТУЧНО && действие.задержка(0) > 0) {
      внести(действие, раньше, хвост + действие.задержка(раньше - 1));
    }
  }

  private void разложить(Единицы действие, NavigableMap<Double, Double> свои) {
    double от = 0;
    for (var ступень : свои.entrySet()) {
      boolean порознь = действие.строк > 0 && ступень.getKey() <= ПОШТУЧНО;
      while (от < ступень.getKey()) {
        double до = порознь ? от + 1 : ступень.getKey();
        партии.add(new Партия(действие, от, до, ступень.getValue()));
        от = до;
      }
    }
  }
}
