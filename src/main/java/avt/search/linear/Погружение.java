package avt.search.linear;

import avt.formula.Дробь;
import avt.model.Арифметика;
import avt.model.Оператор;
import avt.model.Решётка;
import avt.model.Симулятор;
import avt.model.СчётчикРаботы;
import avt.search.linear.Решатель.Рамка;
import avt.search.Доска;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * Rounds a linear model over check-ins to plans (a diving heuristic), which finds the exact lots
 * that annealing misses. Branch and bound places the rare orders. Then each other order in turn is
 * rounded at random, cut to what the rules allow, and fixed, and the rest is solved again.
 */
final class Погружение {
  private static final int ПРЕДЕЛ_УЗЛОВ = 200;
  private static final int ПОПЫТОК = 30;
  private static final int ПРЕДЕЛ_ПАРТИИ = 20;

  private final Переменные переменные;
  private final ПеременныеЗаказов заказы;
  private final Решатель решатель;
  private final Ветвление ветвление;
  private final SplittableRandom случай = new SplittableRandom(0);
  private final Симулятор начало;
  private final Симулятор мир;
  private final Симулятор проба;
  private final List<Рамка> рамки = new ArrayList<>();
  private final List<Шаг> шаги = new ArrayList<>();
  private double лучшее = Double.NEGATIVE_INFINITY;
  private int попыток;

  Погружение(
      Переменные переменные,
      Огибающая огибающая,
      List<Дробь> моменты,
      Set<Оператор> редкие,
      СчётчикРаботы работа) {
    this.переменные = переменные;
    var модель = new ЛинейнаяМодель(переменные, огибающая, моменты, редкие, false);
    заказы = модель.заказы;
    решатель = new Решатель(модель.программа, работа);
    ветвление = new Ветвление(решатель, List.copyOf(заказы.целые.values()), модель.ворота, true);
    начало = переменные.модель.симулятор(false, работа);
    мир = начало.заготовка();
    проба = начало.заготовка();
  }

  /** Splits a node or makes a plan; false once it is done. */
  boolean шагнуть(Доска доска) {
    if (ветвление.узлов() < ПРЕДЕЛ_УЗЛОВ && ветвление.шаг()) {
      return true;
    }
    рамки.clear();
    double[] точка = ветвление.точка();
    for (List<Integer> ряд : заказы.целые.values()) {
      for (int номер : точка.length == 0 ? List.<Integer>of() : ряд) {
        рамки.add(new Рамка(номер, Math.rint(точка[номер]), Math.rint(точка[номер])));
      }
    }
    мир.стать(начало);
    шаги.clear();
    for (int и = 0; и < заказы.шаги.size() && !доска.хватит(); и++) {
      сыграть(заказы.шаги.get(и));
    }
    double значение = мир.порядок(переменные.свойства.задача.цель);
    if (значение > лучшее) {
      лучшее = значение;
      доска.предложить(шаги);
    }
    return ++попыток < ПОПЫТОК && точка.length > 0;
  }

  /** An empty point if the solver fails. */
  private double[] решить() {
    return решатель.решить(рамки).map(Решатель.Решение::точка).orElse(new double[0]);
  }

  private void сыграть(ПеременныеЗаказов.Шаг шаг) {
    дождаться(переменные.свойства.задача.начало + шаг.конец().примерно());
    var остались = new ArrayList<>(переменные.действия);
    остались.removeIf(оператор -> шаг.единицы()[оператор.номер].постоянна());
    while (!остались.isEmpty()) {
      double[] точка = решить();
      if (точка.length == 0) {
        return;
      }
      Оператор оператор = очередной(остались, шаг, точка);
      остались.remove(оператор);
      Форма единиц = шаг.единицы()[оператор.номер];
      double заказано = заказать(оператор, единиц.значение(точка));
      if (!заказы.целые.containsKey(оператор)) {
        рамки.add(new Рамка(единиц.номера[0], заказано, заказано));
      }
    }
  }

  /** The first that none of the others supplies, with the rare ones ahead. */
  private Оператор очередной(List<Оператор> остались, ПеременныеЗаказов.Шаг шаг, double[] точка) {
    var зависимости = переменные.модель.зависимости();
    List<Оператор> задуманные =
        остались.stream().filter(одно -> шаг.единицы()[одно.номер].значение(точка) > 1e-3).toList();
    List<Оператор> готовые =
        задуманные.stream()
            .filter(одно -> одно.разрешён(мир.ячейки(), 1))
            .filter(
                одно ->
                    законен(одно, Math.floor(шаг.единицы()[одно.номер].значение(точка) + 1e-4))
                        || зависимости.поставщики(одно).stream().noneMatch(задуманные::contains))
            .toList();
    return готовые.stream()
        .filter(заказы.целые::containsKey)
        .findFirst()
        .or(() -> готовые.stream().findFirst())
        .or(() -> задуманные.stream().findFirst())
        .orElse(остались.get(0));
  }

  private void дождаться(double момент) {
    double всего = 0;
    double прошло = 1;
    for (int участков = 0; прошло > 0 && участков < 1000 && мир.доМомента(момент) > 0; участков++) {
      прошло = мир.ждать(мир.доМомента(момент), false);
      всего += прошло;
    }
    if (всего > 0) {
      шаги.add(new Шаг.Подождать(Арифметика.точно(всего)));
    }
  }

  /** Returns the units ordered. */
  private double заказать(Оператор оператор, double единиц) {
    double партия = партия(оператор);
    double партий = Math.floor(единиц / партия + 1e-4 + случай.nextDouble() * (1 - 2e-4));
    партий = Math.min(партий, оператор.поштучно ? 1000 : 1e14);
    double можно = законен(оператор, партий * партия) ? партий : 0;
    for (double нельзя = партий; нельзя - можно > 1; ) {
      double середина = Math.floor((можно + нельзя) / 2);
      можно = законен(оператор, середина * партия) ? середина : можно;
      нельзя = можно == середина ? нельзя : середина;
    }
    if (можно > 0 && мир.заказать(оператор, можно * партия)) {
      шаги.add(new Шаг.Заказать(оператор.действие, Арифметика.точно(можно * партия)));
    }
    return можно * партия;
  }

  private boolean законен(Оператор оператор, double единиц) {
    проба.стать(мир);
    return единиц >= 1 && проба.заказать(оператор, единиц);
  }

  /** The smallest lot that loses nothing to rounding. */
  private static double партия(Оператор оператор) {
    Дробь доля = Дробь.ОДИН;
    for (int и = 0; и < оператор.конецВыручки; и++) {
      доля = Решётка.общий(доля, оператор.суммы[и].точное());
    }
    double партия = доля == null || оператор.поштучно ? 1 : доля.знаменатель().doubleValue();
    return партия <= ПРЕДЕЛ_ПАРТИИ ? партия : 1;
  }
}
