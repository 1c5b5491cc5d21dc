package avt;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a game is paced when it is played well. Times are periods.
 *
 * @param лучший what the best player achieves
 * @param итог that player's plan; without one, the starting world
 * @param действия every action that the request allows, in the game's order
 * @param простои the longest waits of that plan, longest first
 * @param игроки the best player first; under chance, that one alone
 * @param кривые of each produced quantity that the plan depends on
 * @param прогресс the formula's value along the plan, when one is maximised
 */
public record Балансировка(
    Паспорт паспорт,
    Вопрос вопрос,
    Замер лучший,
    Итог итог,
    List<Покупка> действия,
    List<Простой> простои,
    List<Цикл> циклы,
    List<Игрок> игроки,
    List<Кривая> кривые,
    List<Аналитика.Точка> прогресс,
    Оптимум.Остановка остановка) {
  public Балансировка {
    действия = List.copyOf(действия);
    простои = List.copyOf(простои);
    циклы = List.copyOf(циклы);
    игроки = List.copyOf(игроки);
    кривые = List.copyOf(кривые);
    прогресс = List.copyOf(прогресс);
  }

  /** How much the best player needs an action. */
  public enum Нужность {
    /** Without it no plan was found, or a positive value falls to nothing. */
    НЕОБХОДИМО,
    ПОЛЕЗНО,
    /** Less than 0.1% is lost without it. */
    БЕСПОЛЕЗНО
  }

  /**
   * One action in the best plan. A time is empty if that never happens.
   *
   * @param открыто when its {@code requires} first holds
   * @param поКарману when one unit is first legal
   * @param потеря empty if no search without it was completed
   */
  public record Покупка(
      String имя,
      Optional<BigDecimal> открыто,
      Optional<BigDecimal> поКарману,
      Optional<BigDecimal> куплено,
      BigInteger единиц,
      Optional<Потеря> потеря) {}

  /**
   * What the best player loses without an action, in periods or in the formula's value.
   *
   * @param величина between the best plans found; empty if there is none without it
   * @param доля the same as a share of the best result
   * @param доказана whether both results are proved, or that no plan does without it
   * @param неМеньше what is proved to be lost at least
   * @param неБольше what is proved to be lost at most
   */
  public record Потеря(
      Нужность нужность,
      Optional<BigDecimal> величина,
      Optional<BigDecimal> доля,
      boolean доказана,
      Optional<BigDecimal> неМеньше,
      Optional<BigDecimal> неБольше) {}

  /**
   * A wait in which nothing is ordered.
   *
   * @param перед the action that ends it; empty if the target does
   * @param чегоЖдали what held that back, by name; empty if it waited for a check-in or by choice
   */
  public record Простой(
      BigDecimal от, BigDecimal до, Optional<String> перед, List<String> чегоЖдали) {
    public Простой {
      чегоЖдали = List.copyOf(чегоЖдали);
    }
  }

  /**
   * A loop of actions that leaves more of something and less of nothing.
   *
   * @param действия the units of each in one round
   * @param прибыль what a round adds
   * @param мгновенно whether none of them has a delay
   */
  public record Цикл(
      Map<String, BigInteger> действия, Map<String, BigInteger> прибыль, boolean мгновенно) {
    public Цикл {
      действия = ImmutableMap.copyOf(действия);
      прибыль = ImmutableMap.copyOf(прибыль);
    }
  }

  /**
   * What one way of choosing achieves.
   *
   * @param имя {@code best}, {@code payback} or {@code cheapest}
   * @param значение empty if it does not meet the request
   */
  public record Игрок(String имя, Optional<BigDecimal> значение) {}

  /**
   * A produced quantity along the best plan.
   *
   * @param доход for one period
   * @param накоплено the stock and all that has been paid of it
   * @param доли each source's share of the income, by the name of what the player buys
   */
  public record Кривая(
      String величина,
      List<Аналитика.Точка> доход,
      List<Аналитика.Точка> накоплено,
      Map<String, List<Аналитика.Точка>> доли) {
    public Кривая {
      доход = List.copyOf(доход);
      накоплено = List.copyOf(накоплено);
      доли = ImmutableMap.copyOf(Maps.transformValues(доли, List::copyOf));
    }
  }
}
