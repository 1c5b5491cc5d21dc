package avt.tactics.goals;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.study.Исследование;
import avt.study.Критерий;
import avt.study.Финал;
import avt.study.Цель;
import avt.study.Этап;
import avt.tactics.ranking.Ранжир;
import java.util.List;
import java.util.Optional;

/**
 * What a plan is played for, and when it stops.
 *
 * @param цели by priority
 * @param до the stage's {@code until}
 * @param горизонт a time at which the plan stops and stands as it is
 * @param срок a time at which an unfinished plan is dropped
 * @param пачки whether batches may be tried against ordering one by one
 */
public record Задание(
    Вид вид,
    List<Цель> цели,
    Optional<Формула> до,
    Optional<Финал> финал,
    Optional<Дробь> горизонт,
    Optional<Дробь> срок,
    boolean пачки) {
  /** The most steps in any stage's plan. */
  public static final int ПРЕДЕЛ_ШАГОВ = 100_000;

  /** The steps after which a plan is dropped, where a study has no {@code give_up_after}. */
  private static final int ШАГОВ_БЕЗ_СРОКА = 20_000;

  /** Where a play ends. */
  public enum Вид {
    /** At the stage's own end. */
    ЭТАП,
    /** Past that, at the final or the horizon. */
    ПОСЛЕДНИЙ_ЭТАП,
    /** At a common moment, with no search on the way. */
    ПРОДОЛЖЕНИЕ
  }

  /** A stage of a study; a horizon replaces the study's final and its deadline. */
  public static Задание этапа(
      Исследование исследование, Этап этап, boolean последний, Optional<Дробь> горизонт) {
    Optional<Финал> финал = исследование.финал().filter(любой -> последний && горизонт.isEmpty());
    // A race continues no plan, so it cannot see what saving up for a batch costs the lower goals.
    boolean пачки =
        (последний || этап.цели().size() == 1 || !new Ранжир(исследование.критерии()).наСкорость())
            && !копитьНезачем(исследование, этап.цели().get(0));
    return new Задание(
        последний && (финал.isPresent() || горизонт.isPresent()) ? Вид.ПОСЛЕДНИЙ_ЭТАП : Вид.ЭТАП,
        этап.цели(),
        этап.до(),
        финал,
        горизонт,
        исследование.срок().filter(любой -> горизонт.isEmpty()),
        пачки);
  }

  /** Following goals up to a moment. */
  public static Задание доМомента(List<Цель> цели, Дробь момент, boolean пачки) {
    return new Задание(
        Вид.ПРОДОЛЖЕНИЕ,
        цели,
        Optional.empty(),
        Optional.empty(),
        Optional.of(момент),
        Optional.empty(),
        пачки);
  }

  /**
   * Whether a goal repeats an action that is priced unit by unit and feeds the rate of what it
   * costs. A batch of those gets no discount and forgoes income, so it could only save on actions.
   */
  private static boolean копитьНезачем(Исследование исследование, Цель цель) {
    if (!(цель instanceof Цель.Повторять повтор)
        || !повтор.действие().поштучно()
        || исследование.критерии().get(0).мера() == Критерий.Мера.ДЕЙСТВИЯ) {
      return false;
    }
    Действие действие = повтор.действие();
    return исследование.игра().производства().stream()
        .filter(
            производство ->
                действие.цена().stream()
                    .anyMatch(сумма -> сумма.величина() == производство.величина()))
        .flatMap(производство -> производство.скорость().читает().stream())
        .anyMatch(
            переменная ->
                переменная.вид() == Переменная.Вид.ВЕЛИЧИНА
                    && действие.даёт().stream()
                        .anyMatch(сумма -> сумма.величина() == переменная.номер()));
  }

  /** Whether play goes on past the stage's own end. */
  public boolean последний() {
    return вид != Вид.ЭТАП;
  }

  /** The time that no plan passes. */
  public Optional<Дробь> предел() {
    return горизонт.or(() -> срок);
  }

  public int пределШагов() {
    return предел().isPresent() ? ПРЕДЕЛ_ШАГОВ : ШАГОВ_БЕЗ_СРОКА;
  }
}
