package avt.tactics.moves;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.model.АнализПотребностей;
import avt.model.Оператор;
import avt.model.Симулятор;
import avt.model.СкомпилированнаяФормула;
import avt.model.СчётчикРаботы;
import avt.search.orders.Исполнитель;
import avt.search.orders.Проход;
import avt.search.orders.Пункт;
import avt.study.Цель;
import avt.tactics.goals.МодельЦелей;
import avt.tactics.goals.Условия;
import avt.tactics.goals.ХодЭтапа;
import avt.world.Мир;
import avt.world.Шаг;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The look ahead from one world: plays of the search's {@link Исполнитель} that stop wherever a
 * goal is met or the stage ends. For one thread.
 */
public final class Предпросмотр {
  /** A longer wait is taken in parts, so that one that never ends is noticed. */
  private static final long РАБОТЫ_НА_ХОД = 6 * СчётчикРаботы.В_ЕДИНИЦЕ;

  public final МодельЦелей модель;
  public final Исполнитель исполнитель;
  public final List<Цель> цели;
  public final ХодЭтапа этап;
  public final Положение начало;

  /** The time that no plan passes. A look ahead does, so that it changes no priority. */
  public final double предел;

  private final АнализПотребностей анализ;

  /** For each goal, and then for the stage, the conditions of which any one ends it. */
  private final List<List<СкомпилированнаяФормула>> условия = new ArrayList<>();

  private final СкомпилированнаяФормула[] все;

  /** {@code цели} are some of the stage's open goals, by priority. */
  public Предпросмотр(
      МодельЦелей модель,
      Исполнитель исполнитель,
      ХодЭтапа этап,
      List<Цель> цели,
      Мир мир,
      int поМаршруту) {
    this.модель = модель;
    this.исполнитель = исполнитель;
    this.этап = этап;
    this.цели = цели;
    предел = этап.задание.предел().map(Дробь::примерно).orElse(НИКОГДА);
    for (Цель цель : цели) {
      условия.add(модель.условие(цель).map(она -> List.of(модель.выкладка(она))).orElse(List.of()));
    }
    условия.add(List.copyOf(Lists.transform(этап.концы(), модель::выкладка)));
    var моменты = new double[условия.size()];
    Arrays.fill(моменты, НИКОГДА);
    начало =
        new Положение(
            исполнитель.проход.мир.заготовка().загрузить(мир),
            поМаршруту,
            моменты,
            new double[моменты.length]);
    анализ = new АнализПотребностей(начало.мир);
    все = ожидаемые(начало);
  }

  /** Whether doubles take a condition for met at the start, where the exact world does not. */
  public boolean расходится() {
    for (СкомпилированнаяФормула условие : все) {
      if (начало.мир.верно(условие)) {
        return true;
      }
    }
    return false;
  }

  private СкомпилированнаяФормула[] ожидаемые(Положение положение) {
    var ожидаемые = new ArrayList<СкомпилированнаяФормула>();
    for (int и = 0; и < условия.size(); и++) {
      if (!положение.достигнута(и)) {
        ожидаемые.addAll(условия.get(и));
      }
    }
    return ожидаемые.toArray(new СкомпилированнаяФормула[0]);
  }

  /** The condition of a goal that has one. */
  СкомпилированнаяФормула условие(int цель) {
    return условия.get(цель).get(0);
  }

  /** The action of a {@code do} or a {@code repeat} goal. */
  public Оператор оператор(int цель) {
    return модель.оператор(Условия.действие(цели.get(цель)).orElseThrow());
  }

  boolean повтор(int цель) {
    return цели.get(цель) instanceof Цель.Повторять;
  }

  /** The needs analysis, started on a position. */
  АнализПотребностей нужды(Положение положение) {
    return анализ.в(положение.мир, 0);
  }

  /** Whether a goal or the stage has ended, or will once the orders under way arrive. */
  public boolean обеспечена(Положение положение, int цель) {
    boolean обеспечена = положение.достигнута(цель) || положение.этапОкончен();
    if (!обеспечена && положение.мир.срок(0) >= 0) {
      АнализПотребностей потом = нужды(положение);
      for (СкомпилированнаяФормула условие :
          Iterables.concat(условия.get(цель), условия.get(цели.size()))) {
        обеспечена |= потом.сбудется(условие);
      }
    }
    return обеспечена;
  }

  /** Sets the executor on a position. */
  public void встать(Положение где, double горизонт, Проход.Остановка остановка) {
    исполнитель.начать(
        где.мир,
        Arrays.equals(где.моменты, начало.моменты) ? все : ожидаемые(где),
        горизонт,
        остановка,
        РАБОТЫ_НА_ХОД);
  }

  /** One play of the executor; null if it fails, or takes no step. */
  public @Nullable ХодЦели сыграть(
      Положение до, int цель, double горизонт, Проход.Остановка остановка, BooleanSupplier игра) {
    встать(до, горизонт, остановка);
    boolean вышло = игра.getAsBoolean() || исполнитель.проход.достигнуто();
    List<Шаг> шаги = исполнитель.проход.запись();
    if (шаги.isEmpty() || !(вышло || исполнитель.оборван())) {
      return null;
    }
    Симулятор мир = исполнитель.проход.мир.заготовка();
    мир.стать(исполнитель.проход.мир);
    double[] моменты = до.моменты.clone();
    for (int и = 0; и < моменты.length && исполнитель.проход.достигнуто(); и++) {
      for (СкомпилированнаяФормула условие :
          до.достигнута(и) ? List.<СкомпилированнаяФормула>of() : условия.get(и)) {
        // A time too large for a double must still differ from "never".
        моменты[и] =
            исполнитель.проход.мир.верно(условие)
                ? Math.min(мир.время(), Double.MAX_VALUE)
                : моменты[и];
      }
    }
    double[] заказано = до.заказано.clone();
    for (Шаг шаг : шаги) {
      заказано[цель] += шаг instanceof Шаг.Заказать ? шаг.единиц().примерно() : 0;
    }
    return new ХодЦели(
        цель, List.copyOf(шаги), new Положение(мир, до.поМаршруту, моменты, заказано), !вышло);
  }

  /** Takes given steps; null if one of them is not legal. */
  @Nullable ХодЦели повторить(Положение до, int цель, List<Шаг> шаги) {
    return сыграть(
        до,
        цель,
        НИКОГДА,
        Проход.Остановка.НЕТ,
        () -> {
          boolean законно = true;
          for (int и = 0; законно && и < шаги.size(); и++) {
            double единиц = шаги.get(и).единиц().примерно();
            if (шаги.get(и) instanceof Шаг.Заказать заказ) {
              законно = исполнитель.проход.заказать(модель.оператор(заказ.действие()), единиц);
            } else {
              исполнитель.переждать(единиц);
            }
          }
          return законно;
        });
  }

  /** Carries out an entry, and says whether its own order was placed. */
  boolean разместить(Пункт пункт, boolean сПоставками) {
    int было = исполнитель.выход.длина();
    исполнитель.выполнить(пункт, сПоставками);
    int стало = исполнитель.выход.длина();
    return стало > было && исполнитель.выход.пункт(стало - 1).equals(пункт);
  }
}
