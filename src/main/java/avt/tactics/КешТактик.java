package avt.tactics;

import avt.formula.Формула;
import avt.study.Этап;
import avt.world.Мир;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The tactical cache: a stage's winning order and method, by the results of the study's checks.
 * Without checks, only the very same world matches.
 */
final class КешТактик {
  /** A tested tactic, and the verdicts that the test gave. */
  record Запись(Map<Вопрос, Integer> ответы, List<РезультатЭтапа.Вывод> выводы) {}

  private final List<Формула> проверки;
  private final Map<List<Object>, Запись> записи = new HashMap<>();

  КешТактик(List<Формула> проверки) {
    this.проверки = проверки;
  }

  Map<String, Boolean> проверить(Мир мир) {
    var итоги = new LinkedHashMap<String, Boolean>();
    проверки.forEach(проверка -> итоги.put(проверка.текст(), проверка.верна(мир)));
    return итоги;
  }

  private List<Object> ключ(Этап этап, boolean последний, Мир мир) {
    return List.of(этап.подпись(), последний, проверки.isEmpty() ? мир.суть() : проверить(мир));
  }

  Optional<Запись> найти(Этап этап, boolean последний, Мир мир) {
    return Optional.ofNullable(записи.get(ключ(этап, последний, мир)));
  }

  void запомнить(Этап этап, boolean последний, Мир мир, Запись запись) {
    записи.put(ключ(этап, последний, мир), запись);
  }
}
