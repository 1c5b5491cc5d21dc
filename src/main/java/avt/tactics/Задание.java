package avt.tactics;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.study.Финал;
import avt.study.Цель;
import avt.world.Расписание;
import java.util.List;
import java.util.Optional;

/**
 * What a plan is played for, and when it stops.
 *
 * @param цели by priority
 * @param до the stage's {@code until}
 * @param последний whether play goes on past the stage's own end, to the final or the horizon
 * @param горизонт a time at which the plan stops and stands as it is
 * @param срок a time at which an unfinished plan is dropped
 * @param пачки whether batches may be tried against ordering one by one
 */
record Задание(
    List<Цель> цели,
    Optional<Формула> до,
    boolean последний,
    Optional<Финал> финал,
    Optional<Дробь> горизонт,
    Optional<Дробь> срок,
    boolean пачки,
    Расписание расписание) {
  /** The steps after which a plan is dropped, where a study has no {@code give_up_after}. */
  static final int ШАГОВ_БЕЗ_СРОКА = 20_000;

  /** The most steps in any stage's plan. */
  static final int ПРЕДЕЛ_ШАГОВ = 100_000;

  /** Following goals up to a moment. */
  static Задание доМомента(List<Цель> цели, Дробь момент, boolean пачки, Расписание расписание) {
    return new Задание(
        цели,
        Optional.empty(),
        true,
        Optional.empty(),
        Optional.of(момент),
        Optional.empty(),
        пачки,
        расписание);
  }

  int пределШагов() {
    return горизонт.isPresent() || срок.isPresent() ? ПРЕДЕЛ_ШАГОВ : ШАГОВ_БЕЗ_СРОКА;
  }
}
