package avt.search.budget;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Интервалы;
import avt.model.СчётчикРаботы;
import avt.model.Терм;
import avt.search.budget.Мажоранта.Допущение;
import avt.search.budget.Мажоранта.Слагаемое;
import avt.search.budget.Предпосылки.Связь;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The most that a sum of terms can be, over all the units that some resources pay for: a nonlinear
 * knapsack, bounded by best-first branch and bound over boxes. Stopping early only weakens the
 * bound.
 */
final class Рюкзак {
  /** A box with its bound, and the last number of units of an action in its lower half. */
  private record Ветвь(ДиапазонЗаказов брус, double граница, int действие, int раздел, int номер) {}

  /** The actions that matter to the sum. */
  final int[] действия;

  private final List<Слагаемое> сумма;
  private final List<Связь> связи;
  private final Уровни уровни;
  private final Мажоранта мажоранта;
  private final ДвойственнаяЗадача двойственная;
  private final СчётчикРаботы работа;
  private final Интервалы проба;
  private final int[] ячейки;
  private final double[] мир;
  private final PriorityQueue<Ветвь> очередь =
      new PriorityQueue<>(
          Comparator.<Ветвь>comparingDouble(ветвь -> -ветвь.граница)
              .thenComparingInt(Ветвь::номер));
  private List<Ресурс> ресурсы = List.of();

  /** The best units found, which the next solution starts from, and their sum. */
  private int[] лучшая;

  private double найдено;
  private double точность;
  private int пределВетвей;
  private int ветвей;

  Рюкзак(
      List<Слагаемое> сумма,
      Уровни уровни,
      Предпосылки предпосылки,
      Мажоранта мажоранта,
      СчётчикРаботы работа) {
    this.сумма = сумма;
    this.уровни = уровни;
    this.мажоранта = мажоранта;
    this.работа = работа;
    двойственная = new ДвойственнаяЗадача(предпосылки, мажоранта, работа);
    проба = уровни.свойства.пределы();
    ячейки =
        сумма.stream().flatMapToInt(одно -> Arrays.stream(одно.терм().ячейки)).distinct().toArray();
    мир = new double[проба.низ.length];
    лучшая = new int[уровни.действия.length];
    var нужные = new BitSet();
    сумма.forEach(одно -> Arrays.stream(мажоранта.действия(одно.терм())).forEach(нужные::set));
    предпосылки.замкнуть(нужные);
    действия = Arrays.stream(предпосылки.порядок).filter(нужные::get).toArray();
    связи = предпосылки.связи.stream().filter(связь -> нужные.get(связь.действие())).toList();
  }

  /**
   * A number that the sum does not pass.
   *
   * @param наибольшие the most units of each action
   * @param доля the share by which it may be too high, if so many boxes are enough for that
   */
  double решить(int[] наибольшие, List<Ресурс> запасы, double доля, int неБольше) {
    точность = доля;
    пределВетвей = неБольше;
    ресурсы = запасы;
    double прежнее =
        запасы.stream().allMatch(ресурс -> ресурс.на(действия, лучшая) <= ресурс.запас)
            ? значение(лучшая)
            : Double.NaN;
    найдено = Double.isNaN(прежнее) ? -НИКОГДА : прежнее;
    ветвей = 0;
    очередь.clear();
    добавить(new ДиапазонЗаказов(new int[наибольшие.length], наибольшие.clone()), НИКОГДА);
    while (!очередь.isEmpty()) {
      Ветвь ветвь = очередь.remove();
      if (ветвь.действие < 0 || ветвей >= пределВетвей || достаточно(ветвь.граница)) {
        return ветвь.граница;
      }
      ДиапазонЗаказов нижний = ветвь.брус.копия();
      нижний.верх()[ветвь.действие] = ветвь.раздел;
      ветвь.брус.низ()[ветвь.действие] = ветвь.раздел + 1;
      добавить(нижний, ветвь.граница);
      добавить(ветвь.брус, ветвь.граница);
    }
    return -НИКОГДА;
  }

  private void добавить(ДиапазонЗаказов брус, double прежняя) {
    ветвей++;
    работа.учесть(200 + 30L * действия.length + 10L * связи.size());
    boolean есть = Предпосылки.сузить(связи, брус);
    for (Ресурс ресурс : ресурсы) {
      есть = есть && ресурс.сузить(действия, брус);
    }
    if (!есть || !Предпосылки.сузить(связи, брус)) {
      return;
    }
    мажоранта.построить(сумма, брус, действия);
    double двойная = двойственная.решить(брус, действия, ресурсы);
    double граница = мажоранта.поИнтервалам < прежняя ? мажоранта.поИнтервалам : прежняя;
    граница = двойная < граница ? двойная : граница;
    int[] точка = двойственная.допустимые;
    double значение = значение(точка);
    if (значение > найдено && Предпосылки.сузить(связи, ДиапазонЗаказов.точка(точка).копия())) {
      найдено = значение;
      лучшая = точка.clone();
    }
    очередь.add(
        достаточно(граница) || ветвей > пределВетвей
            ? new Ветвь(брус, граница, -1, 0, ветвей)
            : разделить(брус, граница, точка, двойная - двойственная.сумма));
  }

  private boolean достаточно(double граница) {
    return граница == НИКОГДА || граница <= найдено + точность * Math.abs(найдено);
  }

  /** Only steers the search, so it need not be exact. */
  private double значение(int[] точка) {
    уровни.примерно(ячейки, точка, мир);
    double значение = 0;
    for (Слагаемое одно : сумма) {
      значение += одно.вес() * значение(одно.терм());
    }
    return значение;
  }

  private double значение(Терм терм) {
    работа.учесть(10 + 2L * терм.размер);
    return терм.значение(мир);
  }

  private Интервалы оценить(Терм терм, ДиапазонЗаказов брус) {
    работа.учесть(10 + 6L * терм.размер);
    return уровни.выставить(терм, брус, проба);
  }

  /** Splits where the bound is furthest above the truth at the best point found. */
  private Ветвь разделить(ДиапазонЗаказов брус, double граница, int[] точка, double зазор) {
    for (Связь связь : связи) {
      int нужно = связь.нужно(точка[связь.действие()]);
      if (нужно > точка[связь.опора()] && нужно > брус.низ()[связь.опора()]) {
        return new Ветвь(брус, граница, связь.опора(), нужно - 1, ветвей);
      }
    }
    int дробное = дробное(точка);
    Допущение худшее = null;
    double наибольшая = дробное < 0 ? 0 : зазор;
    for (Допущение одно : мажоранта.допущения) {
      double ошибка = ошибка(одно);
      if (ошибка > наибольшая && свободное(мажоранта.действия(одно.терм()), брус) >= 0) {
        наибольшая = ошибка;
        худшее = одно;
      }
    }
    Ветвь поДопущению = худшее == null ? null : уточнить(худшее.терм(), брус, точка, граница);
    if (поДопущению != null) {
      return поДопущению;
    }
    if (худшее == null && дробное >= 0) {
      return new Ветвь(
          брус,
          граница,
          дробное,
          (точка[дробное] + двойственная.избыточные[дробное] - 1) / 2,
          ветвей);
    }
    int любое = свободное(худшее == null ? действия : мажоранта.действия(худшее.терм()), брус);
    return new Ветвь(
        брус, граница, любое, любое < 0 ? 0 : (брус.низ()[любое] + брус.верх()[любое]) / 2, ветвей);
  }

  /** The action that most takes the solution over a resource; -1 if none does. */
  private int дробное(int[] точка) {
    int выбор = -1;
    double наибольшая = 0;
    for (Ресурс ресурс : ресурсы) {
      for (int действие : действия) {
        double разность =
            ресурс.на(действие, двойственная.избыточные[действие])
                - ресурс.на(действие, точка[действие]);
        if (разность * ресурс.множитель > наибольшая) {
          наибольшая = разность * ресурс.множитель;
          выбор = действие;
        }
      }
    }
    return выбор;
  }

  private double ошибка(Допущение одно) {
    double множитель = 1;
    for (Терм терм : одно.множители()) {
      множитель *= значение(терм);
    }
    double значение = значение(одно.терм());
    // A minimum is taken at one of its sides, and not at an end of its range.
    return одно.вес()
        * (Double.isNaN(одно.край())
            ? Math.abs(множитель - значение)
            : множитель * Math.abs(одно.край() - значение));
  }

  /** Of some actions, the one with the fewest numbers of units left to choose from; or -1. */
  private static int свободное(int[] действия, ДиапазонЗаказов брус) {
    int выбор = -1;
    int наименьшая = Integer.MAX_VALUE;
    for (int действие : действия) {
      int ширина = брус.верх()[действие] - брус.низ()[действие];
      выбор = ширина > 0 && ширина < наименьшая ? действие : выбор;
      наименьшая = выбор == действие ? ширина : наименьшая;
    }
    return выбор;
  }

  /** Finds the action that narrows a term most, and the units at which half of that is had. */
  private @Nullable Ветвь уточнить(Терм терм, ДиапазонЗаказов брус, int[] точка, double граница) {
    double полная = ширина(терм, брус, -1, 0, false);
    double наименьшая = полная * (1 - 1e-9);
    int выбор = -1;
    boolean сверху = false;
    for (int действие : мажоранта.действия(терм)) {
      for (int сторона = 0; сторона < 2; сторона++) {
        if (точка[действие] != (сторона == 0 ? брус.верх() : брус.низ())[действие]) {
          double ширина = ширина(терм, брус, действие, точка[действие], сторона == 0);
          if (ширина < наименьшая) {
            наименьшая = ширина;
            выбор = действие;
            сверху = сторона == 0;
          }
        }
      }
    }
    if (выбор < 0) {
      return null;
    }
    int узко = точка[выбор];
    for (int широко = (сверху ? брус.верх() : брус.низ())[выбор]; Math.abs(широко - узко) > 1; ) {
      int середина = (узко + широко) / 2;
      boolean годится = ширина(терм, брус, выбор, середина, сверху) <= (полная + наименьшая) / 2;
      узко = годится ? середина : узко;
      широко = годится ? широко : середина;
    }
    return new Ветвь(брус, граница, выбор, сверху ? узко : узко - 1, ветвей);
  }

  /** The width of a term's range if one end of an action's is moved. */
  private double ширина(Терм терм, ДиапазонЗаказов брус, int действие, int конец, boolean верхний) {
    ДиапазонЗаказов узкий = брус.копия();
    if (действие >= 0) {
      (верхний ? узкий.верх() : узкий.низ())[действие] = конец;
    }
    return оценить(терм, узкий).до(терм) - проба.от(терм);
  }
}
