package avt.strategy;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.study.Гипотеза;
import avt.tactics.ranking.Приговор;
import avt.tactics.ranking.Ранжир;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The outcome of a comparison: the strategy, its tactics, and which hypotheses were right.
 *
 * @param момент the common moment; empty if no scenario is valid
 * @param места best first, the invalid ones last
 * @param проверкиГрубы whether a tactic that the checks let be reused was not the best
 * @param советы the investments that the best scenario's goals would gain much from
 */
public record Истина(
    Optional<Дробь> момент,
    boolean поГоризонту,
    List<Место> места,
    List<Вывод> выводы,
    boolean проверкиГрубы,
    List<Сообщение> советы) {

  /** A scenario at the common moment, with its score if it is valid. */
  public record Место(РеализацияСценария реализация, Optional<Ранжир.Оценка> оценка) {}

  /** The verdict on a hypothesis, and its margin on the first criterion. */
  public record Вывод(Гипотеза гипотеза, Приговор приговор, Optional<Дробь> перевес) {}

  /** The best scenario; empty if none is valid. */
  public Optional<Место> победитель() {
    return места.stream().findFirst().filter(место -> место.оценка().isPresent());
  }

  /** Each scenario's scores, by its name; none for an invalid one. */
  Map<String, List<Дробь>> оценки() {
    var оценки = new HashMap<String, List<Дробь>>();
    места.forEach(
        место ->
            оценки.put(
                место.реализация().сценарий().имя(),
                место.оценка().map(Ранжир.Оценка::значения).orElse(List.of())));
    return оценки;
  }

  Истина с(boolean грубыЛиПроверки, List<Сообщение> новыеСоветы) {
    return new Истина(момент, поГоризонту, места, выводы, грубыЛиПроверки, новыеСоветы);
  }
}
