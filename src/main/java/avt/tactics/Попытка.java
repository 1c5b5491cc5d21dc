package avt.tactics;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.world.План;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One set of answers to the forks, played out.
 *
 * @param ответы the forks that came up, in that order
 * @param план to its tactical final or the horizon, or as far as it got
 * @param времяФинала the time of that final, or the horizon
 * @param обрезана whether the horizon came before the stage's end
 * @param провал why it was dropped; empty if it was not
 */
record Попытка(
    Map<Вопрос, Integer> ответы,
    Учёт учёт,
    План план,
    Дробь времяФинала,
    boolean обрезана,
    Optional<Сообщение> провал,
    long работа) {
  boolean удалась() {
    return провал.isEmpty();
  }

  /** Its answers, in words. */
  List<Сообщение> способ() {
    var способ = new ArrayList<Сообщение>();
    ответы.forEach((вопрос, ответ) -> способ.add(вопрос.ответы.get(ответ)));
    return способ.isEmpty() ? List.of(Сообщение.из("tactics.only_way")) : способ;
  }

  /** Its answer to a fork, given or implied by its other answers; -1 if it has none. */
  int ответ(Вопрос вопрос) {
    if (ответы.containsKey(вопрос) || вопрос.пара.isEmpty()) {
      return ответы.getOrDefault(вопрос, -1);
    }
    if (учёт.порядок.раньше(вопрос.пара.get(0), вопрос.пара.get(1))) {
      return 0;
    }
    return учёт.порядок.раньше(вопрос.пара.get(1), вопрос.пара.get(0)) ? 1 : -1;
  }
}
