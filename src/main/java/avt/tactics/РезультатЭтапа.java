package avt.tactics;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.study.Этап;
import avt.tactics.graph.ГрафМиров;
import avt.tactics.graph.Соперник;
import avt.tactics.ranking.Вывод;
import avt.tactics.ranking.Отсечение;
import avt.world.Шаг;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What planning a stage found.
 *
 * @param планы the plans that were kept, best first: the first is the tactic
 * @param момент their common moment; empty if there are none
 * @param провал why there are none
 * @param проверки the result of each of the study's checks at the stage's start
 */
public record РезультатЭтапа(
    Этап этап,
    ГрафМиров граф,
    List<Соперник> планы,
    Optional<Дробь> момент,
    Optional<Сообщение> провал,
    List<Отсечение> отсечено,
    List<Вывод> выводы,
    Map<String, Boolean> проверки,
    Источник источник,
    boolean переборУрезан) {

  /** Where a tactic came from. */
  public enum Источник {
    ПЕРЕБОР,
    /** From the cache, where it had been tested from the very same world. */
    ТОТ_ЖЕ_МИР,
    /** From the cache, on the word of the checks alone. */
    ПРОВЕРКИ,
    /** From the cache, and a fresh test has given the same plan. */
    ПЕРЕПРОВЕРКА
  }

  public Optional<Соперник> тактика() {
    return планы.stream().findFirst();
  }

  public РезультатЭтапа из(Источник другой) {
    return new РезультатЭтапа(
        этап, граф, планы, момент, провал, отсечено, выводы, проверки, другой, переборУрезан);
  }

  /** The tactic's steps; none if there is no tactic. */
  public List<Шаг> шаги() {
    return тактика().map(она -> она.план().шаги()).orElse(List.of());
  }
}
