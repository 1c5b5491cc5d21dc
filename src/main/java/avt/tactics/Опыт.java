package avt.tactics;

import avt.rules.Действительность;
import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A tested tactic in a form that outlives a run.
 *
 * @param ответы the answer to each fork, by its name
 */
public record Опыт(Map<String, Integer> ответы, List<РезультатЭтапа.Вывод> выводы) {
  public Опыт {
    ответы = ImmutableMap.copyOf(ответы);
    выводы = List.copyOf(выводы);
  }

  static Опыт из(КешТактик.Запись запись) {
    var ответы = new LinkedHashMap<String, Integer>();
    запись.ответы().forEach((вопрос, ответ) -> ответы.put(вопрос.имя(), ответ));
    return new Опыт(ответы, запись.выводы());
  }

  КешТактик.Запись запись(Действительность игра) {
    var вопросы = new LinkedHashMap<Вопрос, Integer>();
    ответы.forEach((имя, ответ) -> вопросы.put(Вопрос.поИмени(имя, игра), ответ));
    return new КешТактик.Запись(вопросы, выводы);
  }
}
