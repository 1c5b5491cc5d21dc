package avt;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a file holds, as far as can be told without planning.
 *
 * @param исследование whether it is a study rather than a game alone
 * @param сочетаний the combinations of hypotheses, before equal ones fold
 * @param перечни the names that mechanics and optional rules add, such as {@code events} and {@code
 *     debt}
 */
public record Описание(
    Паспорт паспорт,
    boolean исследование,
    List<String> гипотезы,
    int сочетаний,
    List<Вариант> сценарии,
    List<Замечание> предупреждения,
    Map<String, List<String>> перечни) {
  public Описание {
    гипотезы = List.copyOf(гипотезы);
    сценарии = List.copyOf(сценарии);
    предупреждения = List.copyOf(предупреждения);
    перечни = ImmutableMap.copyOf(перечни);
  }

  /** A stage as written: its goals by priority, and its {@code until}. */
  public record Замысел(List<String> цели, Optional<String> до) {
    public Замысел {
      цели = List.copyOf(цели);
    }
  }

  /** A scenario that the study expands to. A hypothesis that it ignores is not in its choices. */
  public record Вариант(String имя, Map<String, Boolean> выбор, List<Замысел> этапы) {
    public Вариант {
      выбор = Map.copyOf(выбор);
      этапы = List.copyOf(этапы);
    }
  }
}
