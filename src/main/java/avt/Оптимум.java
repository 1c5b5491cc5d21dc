package avt;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The best plan that a search found, and what it proved.
 *
 * @param формула what was maximised, or the condition that was to be met
 * @param наВремя whether the aim was the earliest time, so that values and bounds are periods
 * @param горизонт the time of the value, or the condition's deadline
 * @param заходы the time between check-ins, in periods
 * @param условия the terms that every plan and every proof is subject to
 * @param зерно in a game with chance, the random seed of the one play that the result describes
 * @param итог the best plan; without one, the starting world
 * @param значение the best plan's value; empty if there is none
 * @param граница a value that no legal plan beats, where one could be derived
 * @param причина why there is no plan
 * @param парето if it was asked for, the plans that no other found matches in fewer actions,
 *     shortest first
 * @param сохранение the world that {@code итог} reaches, to go on from
 * @param доработка if the search was given a plan, how the best one compares with it
 * @param границаПолезна whether there is a plan, and a bound that leaves a gap of at most a half
 * @param улучшение for a plan that is not proved best, when the search last improved
 * @param допущение where chance has a part, what the plans assumed of it
 * @param прогоны the statistics of many runs, if they were asked for; the rest is of the first
 */
public record Оптимум(
    Паспорт паспорт,
    String формула,
    boolean наВремя,
    Optional<BigDecimal> горизонт,
    Optional<BigDecimal> заходы,
    List<Пояснение> условия,
    OptionalLong зерно,
    Статус статус,
    Остановка остановка,
    Итог итог,
    Optional<BigDecimal> значение,
    Optional<BigDecimal> граница,
    Optional<Пояснение> причина,
    List<Ступень> парето,
    Сохранение сохранение,
    Optional<Доработка> доработка,
    boolean границаПолезна,
    Optional<Улучшение> улучшение,
    Optional<Пояснение> допущение,
    Optional<Прогоны> прогоны,
    Распорядок распорядок) {
  public Оптимум {
    условия = List.copyOf(условия);
    парето = List.copyOf(парето);
  }

  /** The result of a search that was given no plan. */
  public Оптимум(
      Паспорт паспорт,
      String формула,
      boolean наВремя,
      Optional<BigDecimal> горизонт,
      Optional<BigDecimal> заходы,
      List<Пояснение> условия,
      OptionalLong зерно,
      Статус статус,
      Остановка остановка,
      Итог итог,
      Optional<BigDecimal> значение,
      Optional<BigDecimal> граница,
      Optional<Пояснение> причина,
      List<Ступень> парето,
      Сохранение сохранение) {
    this(
        паспорт,
        формула,
        наВремя,
        горизонт,
        заходы,
        условия,
        зерно,
        статус,
        остановка,
        итог,
        значение,
        граница,
        причина,
        парето,
        сохранение,
        Optional.empty(),
        значение.isPresent() && граница.isPresent(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Распорядок.ПУСТОЙ);
  }

  /** What is known. */
  public enum Статус {
    /** No legal plan has a better value. */
    ОПТИМАЛЕН,
    /** There is a plan, and a better one may exist. */
    НАЙДЕН,
    /** It is proved that no plan meets the request. */
    НЕВОЗМОЖЕН,
    /** No plan was found, but one may exist. */
    НЕ_НАЙДЕН
  }

  /** Why the search ended. */
  public enum Остановка {
    /** It ended by itself, so every run gives this result. */
    ЗАКОНЧЕН,
    ПО_ЧАСАМ,
    /** The {@link Наблюдатель} asked for it. */
    ПРЕРВАН
  }

  /**
   * A plan with its value, such as a point of the trade-off between value and length.
   *
   * @param граница a value that no plan of so many actions beats
   * @param оптимальна whether the value is proved best for so many actions
   */
  public record Ступень(
      Итог итог, BigDecimal значение, Optional<BigDecimal> граница, boolean оптимальна) {}

  /**
   * The last time that the search found a better plan, which tells how settled it is.
   *
   * @param выигрыш how much better, as a share of the value; 0 if the first plan is still the best
   * @param доля the share of the search's work that came before it
   * @param когда the real time before it; empty if the search ended by itself, and so must repeat
   */
  public record Улучшение(BigDecimal выигрыш, BigDecimal доля, Optional<Duration> когда) {}

  /**
   * Plays under consecutive seeds. Where chance has no part, there is one.
   *
   * @param значения each run's value; empty where it met no request
   * @param разброс over the runs that have one
   */
  public record Прогоны(
      long первоеЗерно, List<Optional<BigDecimal>> значения, Optional<Испытания.Разброс> разброс) {
    public Прогоны {
      значения = List.copyOf(значения);
    }
  }

  /** How much better than the plan found the best one could be. */
  public Optional<BigDecimal> разрыв() {
    return значение.flatMap(есть -> граница.map(предел -> предел.subtract(есть).abs()));
  }
}
