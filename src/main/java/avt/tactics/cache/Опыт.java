package avt.tactics.cache;

import avt.tactics.ranking.Вывод;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;

/**
 * A tested tactic, and the verdicts that the test gave.
 *
 * @param ответы the code of the answer to each fork, by the fork's name
 * @param мир the digest of the world that it was tested from; empty if a file does not say
 */
public record Опыт(Map<String, Integer> ответы, List<Вывод> выводы, String мир) {
  public Опыт {
    ответы = ImmutableMap.copyOf(ответы);
    выводы = List.copyOf(выводы);
  }
}
