package avt.search.budget;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Операция;
import avt.model.Интервалы;
import avt.model.СчётчикРаботы;
import avt.model.Терм;
import avt.search.budget.Уровни.Вклад;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/**
 * A separable upper estimate of a weighted sum of terms within a box: a constant, plus a table by
 * units for each action. What depends on one action goes into its table as it is, milestones and
 * all. Of a product one factor is followed, and the others are taken at the ends of their ranges.
 */
final class Мажоранта {
  /** A multiple of a term. */
  record Слагаемое(Терм терм, double вес) {}

  /** A term that is taken at an end of its range, times a weight and some factors. */
  record Допущение(Терм терм, double край, double вес, List<Терм> множители) {}

  /** A function of one action's units, from above or from below, and its weight in the estimate. */
  private static final class Таблица {
    final int действие;
    final IntToDoubleFunction функция;
    double[] значения = {};
    double вес;

    Таблица(int действие, IntToDoubleFunction функция) {
      this.действие = действие;
      this.функция = функция;
    }

    double[] до(int единиц) {
      int было = значения.length;
      if (единиц >= было) {
        значения = Arrays.copyOf(значения, единиц + 1);
        for (int и = было; и <= единиц; и++) {
          значения[и] = функция.applyAsDouble(и);
        }
      }
      return значения;
    }
  }

  /** What is known of a term whatever the box: its actions, and its tables by sign. */
  private final class Разбор {
    final int[] действия;

    /** The one action on which it depends, with nothing else; or -1. */
    final int одно;

    final List<Терм> множители = new ArrayList<>();
    final Map<Integer, Таблица> таблицы = new HashMap<>();

    Разбор(Терм терм) {
      действия = уровни.действия(терм);
      boolean внешний = Arrays.stream(терм.ячейки).anyMatch(уровни.внешние::get);
      одно = действия.length == 1 && !внешний ? действия[0] : -1;
      разложить(терм);
    }

    private void разложить(Терм терм) {
      if (терм.это(Операция.УМНОЖИТЬ)) {
        разложить(терм.части[0]);
        разложить(терм.части[1]);
      } else {
        множители.add(терм);
      }
    }
  }

  /** For each action, the estimate's part by units from the box's lower end. */
  final double[][] части;

  double постоянная;

  /** The plain upper end of the sum's range. */
  double поИнтервалам;

  final List<Допущение> допущения = new ArrayList<>();

  private final Уровни уровни;
  private final СчётчикРаботы работа;
  private final Интервалы рамка;
  private final Интервалы точка;
  private final int[] единицы;
  private final Разбор[] разборы;
  private final List<Таблица> взятые = new ArrayList<>();
  private ДиапазонЗаказов брус;

  Мажоранта(Уровни уровни, СчётчикРаботы работа) {
    this.уровни = уровни;
    this.работа = работа;
    рамка = уровни.свойства.пределы();
    точка = уровни.свойства.пределы();
    единицы = new int[уровни.действия.length];
    части = new double[единицы.length][1];
    разборы = new Разбор[уровни.свойства.модель.термов()];
    брус = ДиапазонЗаказов.точка(единицы);
  }

  int[] действия(Терм терм) {
    return разбор(терм).действия;
  }

  /** Makes the estimate. An action with no upper end has only its lower end in its table. */
  void построить(List<Слагаемое> сумма, ДиапазонЗаказов новый, int[] действия) {
    брус = новый;
    постоянная = 0;
    поИнтервалам = 0;
    допущения.clear();
    for (Слагаемое одно : сумма) {
      уровни.выставить(одно.терм, брус, рамка);
      double край = одно.вес * край(одно.терм, одно.вес);
      поИнтервалам += край + 1e-14 * Math.abs(край);
      добавить(одно.терм, одно.вес);
      работа.учесть(12L * одно.терм.размер);
    }
    for (int действие : действия) {
      int длина = длина(брус, действие);
      части[действие] = части[действие].length < длина ? new double[2 * длина] : части[действие];
      Arrays.fill(части[действие], 0, длина, 0);
    }
    for (Таблица таблица : взятые) {
      int низ = брус.низ()[таблица.действие];
      double[] значения = таблица.до(брус.верх()[таблица.действие]);
      double[] часть = части[таблица.действие];
      double размах = 0;
      for (int и = длина(брус, таблица.действие) - 1; и >= 0; и--) {
        double своё = таблица.вес * значения[низ + и];
        часть[и] += своё;
        размах = Math.abs(своё) > размах ? Math.abs(своё) : размах;
      }
      прибавить(1e-13 * размах);
      работа.учесть(длина(брус, таблица.действие));
      таблица.вес = 0;
    }
    взятые.clear();
  }

  static int длина(ДиапазонЗаказов брус, int действие) {
    return брус.верх()[действие] < ДиапазонЗаказов.МНОГО
        ? брус.верх()[действие] - брус.низ()[действие] + 1
        : 1;
  }

  private Разбор разбор(Терм терм) {
    if (разборы[терм.номер] == null) {
      разборы[терм.номер] = new Разбор(терм);
    }
    return разборы[терм.номер];
  }

  private double край(Терм терм, double вес) {
    return вес > 0 ? рамка.до(терм) : рамка.от(терм);
  }

  private void прибавить(double число) {
    постоянная += число + 1e-13 * Math.abs(число);
  }

  private void добавить(Терм терм, double вес) {
    if (вес == 0) {
      return;
    }
    Разбор разбор = разбор(терм);
    if (разбор.действия.length == 0 || !(рамка.от(терм) < рамка.до(терм))) {
      прибавить(вес * край(терм, вес));
    } else if (табличное(разбор.одно)) {
      взять(разбор, разбор.одно, вес, List.of(терм));
    } else if (терм.вид == Терм.Вид.ЯЧЕЙКА ? !ячейка(терм, вес) : !операция(терм, вес)) {
      прибавить(вес * край(терм, вес));
      допущения.add(new Допущение(терм, край(терм, вес), Math.abs(вес), List.of()));
    }
  }

  private boolean табличное(int действие) {
    return действие >= 0 && брус.верх()[действие] < ДиапазонЗаказов.МНОГО;
  }

  private boolean ячейка(Терм терм, double вес) {
    int ячейка = терм.ячейки[0];
    double основа = вес > 0 ? уровни.верхняяОснова[ячейка] : уровни.нижняяОснова[ячейка];
    boolean можно = вес > 0 ? основа < НИКОГДА : уровни.точные.get(ячейка);
    for (Вклад вклад : уровни.вклады[ячейка]) {
      можно &= табличное(вклад.действие());
    }
    int знак = вес > 0 ? 1 : -1;
    for (int и = 0; можно && и < уровни.вклады[ячейка].length; и++) {
      Вклад вклад = уровни.вклады[ячейка][и];
      взять(
          разбор(терм)
              .таблицы
              .computeIfAbsent(
                  знак * (1 + единицы.length + вклад.действие()),
                  новая ->
                      new Таблица(
                          вклад.действие(),
                          единиц -> вклад.даёт(единиц, знак) - вклад.берёт(единиц, -знак))),
          вес);
    }
    прибавить(можно ? вес * основа : 0);
    return можно;
  }

  /** False if the operation is to be taken at the end of its range. */
  private boolean операция(Терм терм, double вес) {
    if (терм.вид != Терм.Вид.ОПЕРАЦИЯ) {
      return false;
    }
    Терм левый = терм.части[0];
    Терм правый = терм.части[терм.части.length - 1];
    switch (терм.операция) {
      case ПЛЮС, МИНУС -> {
        добавить(левый, вес);
        добавить(правый, терм.это(Операция.ПЛЮС) ? вес : -вес);
      }
      case ВНИЗ, ВВЕРХ -> {
        добавить(левый, вес);
        прибавить(терм.это(Операция.ВНИЗ) == вес > 0 ? 0 : Math.abs(вес));
      }
      case УМНОЖИТЬ -> {
        return произведение(терм, вес);
      }
      case РАЗДЕЛИТЬ -> {
        if (!(рамка.от(левый) >= 0 && рамка.от(правый) > 0)) {
          return false;
        }
        double делитель = край(правый, -вес);
        добавить(левый, вес / делитель);
        допущения.add(
            new Допущение(
                правый, делитель, Math.abs(вес) / делитель / рамка.до(правый), List.of(левый)));
      }
      case МИН, МАКС -> {
        boolean левыйЛучше = вес * край(левый, вес) <= вес * край(правый, вес);
        Терм сторона = левыйЛучше ? левый : правый;
        if (терм.это(Операция.МИН) != вес > 0) {
          return false;
        }
        добавить(сторона, вес);
        допущения.add(new Допущение(терм, Double.NaN, Math.abs(вес), List.of(сторона)));
      }
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Follows the factor that varies most, with all others of its one action. */
  private boolean произведение(Терм терм, double вес) {
    List<Терм> множители = разбор(терм).множители;
    Терм главный = множители.get(0);
    for (Терм множитель : множители) {
      главный = размах(множитель) > размах(главный) ? множитель : главный;
    }
    int одно =
        табличное(разбор(главный).одно) && рамка.от(главный) >= 0 ? разбор(главный).одно : -1;
    var свои = new ArrayList<Терм>(2);
    var прочие = new ArrayList<Терм>(2);
    double остальное = 1;
    for (Терм множитель : множители) {
      if (одно >= 0 ? разбор(множитель).одно == одно : множитель == главный && свои.isEmpty()) {
        свои.add(множитель);
      } else {
        прочие.add(множитель);
        остальное *= край(множитель, вес);
      }
      if (рамка.от(множитель) < 0) {
        return наЧисло(терм, вес);
      }
    }
    if (!(остальное < НИКОГДА)) {
      return false;
    }
    if (одно >= 0) {
      взять(разбор(терм), одно, вес * остальное, свои);
    } else {
      добавить(главный, вес * остальное);
    }
    for (Терм множитель : прочие) {
      if (действия(множитель).length > 0 && рамка.от(множитель) < рамка.до(множитель)) {
        double верх = прочие.stream().mapToDouble(рамка::до).reduce(1, (а, б) -> а * б);
        допущения.add(
            new Допущение(
                множитель, край(множитель, вес), Math.abs(вес) * верх / рамка.до(множитель), свои));
      }
    }
    return true;
  }

  /** A product with a factor that may be negative is followed only if the other is a number. */
  private boolean наЧисло(Терм терм, double вес) {
    int число = терм.части[0].вид == Терм.Вид.ЧИСЛО ? 0 : 1;
    Терм другой = терм.части[1 - число];
    double размах = Math.max(рамка.до(другой), -рамка.от(другой));
    if (терм.части[число].вид != Терм.Вид.ЧИСЛО || !(размах < НИКОГДА)) {
      return false;
    }
    double множитель = вес * рамка.до(терм.части[число]);
    добавить(другой, множитель);
    прибавить(1e-14 * Math.abs(множитель) * размах);
    return true;
  }

  /** How much a factor varies; of those that start from 0, the one of more units counts as more. */
  private double размах(Терм множитель) {
    double уровней = 0;
    for (int действие : действия(множитель)) {
      уровней += брус.верх()[действие] - брус.низ()[действие];
    }
    return уровней == 0 ? 0 : уровней * (1 - рамка.от(множитель) / рамка.до(множитель));
  }

  /** Adds a product of terms of one action. */
  private void взять(Разбор разбор, int действие, double вес, List<Терм> свои) {
    int знак = вес > 0 ? 1 : -1;
    Таблица таблица = разбор.таблицы.get(знак * (1 + действие));
    if (таблица == null) {
      таблица = new Таблица(действие, единиц -> значение(свои, действие, единиц, знак));
      разбор.таблицы.put(знак * (1 + действие), таблица);
    }
    взять(таблица, вес);
  }

  private void взять(Таблица таблица, double вес) {
    if (таблица.вес == 0 && вес != 0) {
      взятые.add(таблица);
    }
    таблица.вес += вес;
  }

  /** Where a term has no value, no plan goes, and any number will do. */
  private double значение(List<Терм> множители, int действие, int единиц, int знак) {
    единицы[действие] = единиц;
    double итог = 1;
    for (Терм терм : множители) {
      уровни.выставить(терм, ДиапазонЗаказов.точка(единицы), точка);
      итог *= точка.от(терм) > точка.до(терм) ? 0 : знак > 0 ? точка.до(терм) : точка.от(терм);
      работа.учесть(12L * терм.размер);
    }
    return итог;
  }
}
