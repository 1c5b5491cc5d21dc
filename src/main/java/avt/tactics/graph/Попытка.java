package avt.tactics.graph;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.tactics.ways.Вопрос;
import avt.world.План;
import com.google.common.collect.Maps;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One set of answers to the forks, played out.
 *
 * @param выборы the forks that came up, by name, in that order
 * @param путь its edges in the graph, to its tactical final or the horizon, or as far as it got
 * @param план the same, with neighbouring steps merged
 * @param времяФинала the time of that final, or the horizon
 * @param обрезана whether the horizon came before the stage's end
 * @param провал why it was dropped; empty if it was not
 */
public record Попытка(
    Map<String, Выбор> выборы,
    План путь,
    План план,
    Дробь времяФинала,
    boolean обрезана,
    Optional<Сообщение> провал) {

  /** A fork, the answer taken, and the vertex from which another answer would go on. */
  public record Выбор(Вопрос вопрос, Вопрос.Ответ ответ, ТочкаВетвления откуда) {}

  public boolean удалась() {
    return провал.isEmpty();
  }

  /** The code of its answer to each fork. */
  public Map<String, Integer> ответы() {
    return new LinkedHashMap<>(Maps.transformValues(выборы, выбор -> выбор.ответ().код()));
  }

  /** Its answers, in words. */
  public List<Сообщение> способ() {
    return выборы.isEmpty()
        ? List.of(Сообщение.из("tactics.only_way"))
        : выборы.values().stream().map(выбор -> выбор.ответ().слова()).toList();
  }
}
