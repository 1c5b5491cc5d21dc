package avt.study;

import java.util.List;
import java.util.Map;

/**
 * A chain of stages.
 *
 * @param выбор the side that it takes on each hypothesis; one that it does not depend on is absent
 */
public record Сценарий(String имя, List<Этап> этапы, Map<String, Boolean> выбор) {
  public Сценарий {
    этапы = List.copyOf(этапы);
    выбор = Map.copyOf(выбор);
  }
}
