package avt;

import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a scenario fared.
 *
 * @param выбор its side on each hypothesis; one that it does not depend on is absent
 * @param причина why it is invalid; empty if it is valid
 * @param итог its whole plan, to the common moment, or as far as an invalid scenario got
 * @param оценки one for each criterion; none if it is invalid
 * @param времяФинала when it reached its own final; empty if it is invalid
 * @param этапы the stages that were planned; a failed one, or one that the horizon cut, is last
 * @param тупик the dead end in which its plan ends, unless it has reached a final of its own
 */
public record ИтогСценария(
    String имя,
    Map<String, Boolean> выбор,
    Optional<Пояснение> причина,
    Итог итог,
    List<BigDecimal> оценки,
    Optional<BigDecimal> времяФинала,
    List<ИтогЭтапа> этапы,
    Optional<Пояснение> тупик,
    List<Весть> события,
    Распорядок распорядок) {
  /** A result with no rows for a player. */
  public ИтогСценария(
      String имя,
      Map<String, Boolean> выбор,
      Optional<Пояснение> причина,
      Итог итог,
      List<BigDecimal> оценки,
      Optional<BigDecimal> времяФинала,
      List<ИтогЭтапа> этапы,
      Optional<Пояснение> тупик,
      List<Весть> события) {
    this(имя, выбор, причина, итог, оценки, времяФинала, этапы, тупик, события, Распорядок.ПУСТОЙ);
  }

  public ИтогСценария {
    выбор = Map.copyOf(выбор);
    оценки = List.copyOf(оценки);
    этапы = List.copyOf(этапы);
    события = List.copyOf(события);
  }

  /**
   * An event that happened along the plan.
   *
   * @param шаг the step during which it happened, from 1
   * @param поля what else is known of it, such as its scope
   */
  public record Весть(String имя, BigDecimal время, int шаг, Map<String, String> поля) {
    public Весть {
      поля = ImmutableMap.copyOf(поля);
    }
  }

  /** Whether it took part in the ranking. */
  public boolean действителен() {
    return причина.isEmpty();
  }
}
