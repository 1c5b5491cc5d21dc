package avt.app.design;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.rules.Действие;
import avt.rules.Сумма;
import avt.search.Запрос;
import avt.world.Мир;
import avt.world.План;
import avt.Балансировка;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.exception.MathIllegalStateException;
import org.apache.commons.math3.fraction.BigFraction;
import org.apache.commons.math3.optim.MaxIter;
import org.apache.commons.math3.optim.linear.LinearConstraint;
import org.apache.commons.math3.optim.linear.LinearConstraintSet;
import org.apache.commons.math3.optim.linear.LinearObjectiveFunction;
import org.apache.commons.math3.optim.linear.NonNegativeConstraint;
import org.apache.commons.math3.optim.linear.PivotSelectionRule;
import org.apache.commons.math3.optim.linear.Relationship;
import org.apache.commons.math3.optim.linear.SimplexSolver;

/**
 * Looks for loops of actions that make something from nothing. Candidates come from a linear
 * program over the prices in a few worlds, and from pairs that undo each other, since a price may
 * change between buying and selling. Only a loop that {@link ПроверкаЦикла} has played is reported.
 */
final class ПоискЦиклов {
  private static final int МИРОВ = 6;
  private static final int ПРОГРАММ_НА_МИР = 30;
  private static final int ПРЕДЕЛ_ЦИКЛОВ = 10;
  private static final int ЗНАМЕНАТЕЛЬ = 1000;
  private static final double НОЛЬ = 1e-9;

  private final List<Действие> действия;
  private final Map<Set<Действие>, Балансировка.Цикл> циклы = new LinkedHashMap<>();

  private ПоискЦиклов(Запрос запрос) {
    действия = замкнутые(запрос.действия().stream().filter(оно -> !занимает(оно)).toList());
  }

  /**
   * An action that holds something for a time, or pays it and gets it back, is paid for with that
   * time.
   */
  private static boolean занимает(Действие действие) {
    return действие.задержка().filter(она -> !ноль(она)).isPresent()
        && (!действие.занимает().isEmpty() || снабжает(действие, действие));
  }

  private static boolean ноль(Формула формула) {
    return формула.постоянна() && формула.значение().ноль();
  }

  static List<Балансировка.Цикл> найти(Запрос запрос, План план) {
    var поиск = new ПоискЦиклов(запрос);
    if (!поиск.действия.isEmpty()) {
      List<Мир> миры =
          Stream.concat(
                  Stream.of(запрос.начало()), план.переходы().stream().map(План.Переход::куда))
              .toList();
      IntStream.range(0, МИРОВ)
          .map(и -> и * (миры.size() - 1) / (МИРОВ - 1))
          .distinct()
          .forEach(и -> поиск.искать(миры.get(и)));
      поиск.искать(соВсем(план.мир(), запрос.действия()));
    }
    return List.copyOf(поиск.циклы.values());
  }

  /** With the gain of one unit of every action, for loops that need what the plan does not buy. */
  private static Мир соВсем(Мир мир, List<Действие> действия) {
    return мир.изменить(
        черновик ->
            действия.stream()
                .flatMap(оно -> оно.даёт().stream())
                .forEach(
                    сумма ->
                        черновик.задать(
                            сумма.величина(),
                            черновик
                                .величина(сумма.величина())
                                .плюс(
                                    сумма
                                        .формула()
                                        .возможноеЗначение(мир)
                                        .orElse(Дробь.НОЛЬ)
                                        .вниз()
                                        .макс(Дробь.НОЛЬ)))));
  }

  /** Those that pay only with what others among them give. */
  private static List<Действие> замкнутые(List<Действие> все) {
    Set<Integer> дают =
        все.stream()
            .flatMap(оно -> оно.даёт().stream())
            .map(Сумма::величина)
            .collect(Collectors.toSet());
    List<Действие> годные =
        все.stream()
            .filter(
                оно ->
                    оно.цена().stream()
                        .allMatch(
                            сумма -> дают.contains(сумма.величина()) || ноль(сумма.формула())))
            .toList();
    return годные.size() == все.size() ? все : замкнутые(годные);
  }

  private void искать(Мир мир) {
    for (Действие одно : действия) {
      проверить(мир, ImmutableMap.of(одно, Дробь.ОДИН));
      for (Действие другое : действия.subList(действия.indexOf(одно) + 1, действия.size())) {
        if (снабжает(одно, другое) && снабжает(другое, одно)) {
          проверить(мир, ImmutableMap.of(одно, Дробь.ОДИН, другое, Дробь.ОДИН));
        }
      }
    }
    Map<Действие, Дробь[]> сальдо = new LinkedHashMap<>();
    действия.forEach(оно -> сальдо(мир, оно).ifPresent(своё -> сальдо.put(оно, своё)));
    // A program has one answer, so it is solved again without each action of that answer.
    var наборы = new ArrayList<>(List.of(замкнутые(List.copyOf(сальдо.keySet()))));
    for (int и = 0; и < Math.min(наборы.size(), ПРОГРАММ_НА_МИР); и++) {
      List<Действие> набор = наборы.get(и);
      Map<Действие, Дробь> круг =
          решить(набор, набор.stream().map(оно -> requireNonNull(сальдо.get(оно))).toList());
      проверить(мир, круг);
      круг.keySet().stream()
          .map(лишнее -> замкнутые(набор.stream().filter(оно -> !оно.equals(лишнее)).toList()))
          .filter(новый -> !наборы.contains(новый))
          .forEachOrdered(наборы::add);
    }
  }

  private static boolean снабжает(Действие кто, Действие кого) {
    return кто.даёт().stream()
        .anyMatch(
            даёт -> кого.цена().stream().anyMatch(цена -> цена.величина() == даёт.величина()));
  }

  private void проверить(Мир мир, Map<Действие, Дробь> круг) {
    if (!круг.isEmpty()
        && циклы.size() < ПРЕДЕЛ_ЦИКЛОВ
        && циклы.keySet().stream().noneMatch(круг.keySet()::containsAll)) {
      ПроверкаЦикла.сыграть(мир, круг).ifPresent(цикл -> циклы.put(круг.keySet(), цикл));
    }
  }

  /** What a unit adds to each quantity, before rounding; empty if a formula has no value. */
  private static Optional<Дробь[]> сальдо(Мир мир, Действие действие) {
    Дробь[] сальдо = Мир.нули(мир.игра().величины().size());
    try {
      действие.даёт().forEach(сумма -> сальдо[сумма.величина()] = сумма.формула().значение(мир));
      действие
          .цена()
          .forEach(
              сумма ->
                  сальдо[сумма.величина()] =
                      сальдо[сумма.величина()].минус(сумма.формула().значение(мир)));
    } catch (Отказ безЗначения) {
      return Optional.empty();
    }
    return Optional.of(сальдо)
        .filter(оно -> Arrays.stream(оно).allMatch(число -> Double.isFinite(число.примерно())));
  }

  /**
   * The fewest units that lose nothing and gain something, as whole numbers; empty if there are
   * none.
   */
  private static Map<Действие, Дробь> решить(List<Действие> набор, List<Дробь[]> сальдо) {
    if (набор.isEmpty()) {
      return Map.of();
    }
    var строки = new ArrayList<LinearConstraint>();
    var всего = new double[набор.size()];
    for (int величина = 0; величина < сальдо.get(0).length; величина++) {
      int номер = величина;
      double[] строка = сальдо.stream().mapToDouble(своё -> своё[номер].примерно()).toArray();
      if (Doubles.min(строка) < 0) {
        строки.add(new LinearConstraint(строка, Relationship.GEQ, 0));
      }
      Arrays.setAll(всего, и -> всего[и] + строка[и]);
    }
    строки.add(new LinearConstraint(всего, Relationship.GEQ, 1));
    try {
      double[] доли =
          new SimplexSolver()
              .optimize(
                  new MaxIter(1000),
                  new LinearObjectiveFunction(
                      DoubleStream.generate(() -> 1).limit(набор.size()).toArray(), 0),
                  new LinearConstraintSet(строки),
                  new NonNegativeConstraint(true),
                  PivotSelectionRule.BLAND)
              .getPoint();
      return целые(набор, сальдо, доли);
    } catch (MathIllegalStateException нетРешения) {
      return Map.of();
    }
  }

  /** The same shares in units so many that no amount is rounded. */
  private static Map<Действие, Дробь> целые(
      List<Действие> набор, List<Дробь[]> сальдо, double[] доли) {
    double наибольшая = Doubles.max(доли);
    double наименьшая =
        Arrays.stream(доли).filter(доля -> доля > НОЛЬ * наибольшая).min().orElse(1);
    var круг = new LinkedHashMap<Действие, Дробь>();
    Дробь множитель = Дробь.ОДИН;
    for (int и = 0; и < доли.length; и++) {
      if (доли[и] >= наименьшая) {
        var близкая = new BigFraction(доли[и] / наименьшая, ЗНАМЕНАТЕЛЬ);
        Дробь доля = Дробь.из(близкая.getNumeratorAsLong(), близкая.getDenominatorAsLong());
        круг.put(набор.get(и), доля);
        for (Дробь число : Lists.asList(Дробь.ОДИН, сальдо.get(и))) {
          Дробь знаменатель = Дробь.из(число.умножить(доля).умножить(множитель).знаменатель());
          множитель =
              знаменатель.больше(Дробь.из(ЗНАМЕНАТЕЛЬ))
                  ? множитель
                  : множитель.умножить(знаменатель);
        }
      }
    }
    return ImmutableMap.copyOf(Maps.transformValues(круг, множитель::умножить));
  }
}
