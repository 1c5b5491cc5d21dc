package avt.tactics;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.study.Этап;
import avt.world.План;
import java.math.BigInteger;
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
    boolean изКеша,
    boolean переборУрезан) {

  /**
   * A plan for the stage.
   *
   * @param план from the stage's start to its own tactical final
   * @param оценка at the stage's common moment
   * @param обрезан whether the horizon came before the stage's end
   */
  public record Соперник(
      List<Сообщение> способ, План план, Ранжир.Оценка оценка, boolean обрезан) {}

  /** Plans that were dropped: which, how many, and why. */
  public record Отсечение(Сообщение что, BigInteger планов, Сообщение причина) {}

  /** The verdict on a tactical hypothesis. */
  public record Вывод(Сообщение гипотеза, Приговор приговор) {}

  public Optional<Соперник> тактика() {
    return планы.stream().findFirst();
  }
}
