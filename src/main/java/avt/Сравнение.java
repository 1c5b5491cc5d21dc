package avt;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * The truth about a study: which strategy wins, and which hypotheses were right.
 *
 * @param момент the common moment; empty if no scenario is valid
 * @param поГоризонту whether the moment is a horizon that was set, rather than the latest final
 * @param сценарии best first, the invalid ones last
 */
public record Сравнение(
    Паспорт паспорт,
    List<Мерило> критерии,
    Optional<BigDecimal> момент,
    boolean поГоризонту,
    List<ИтогСценария> сценарии,
    List<ИтогГипотезы> гипотезы) {
  public Сравнение {
    критерии = List.copyOf(критерии);
    сценарии = List.copyOf(сценарии);
    гипотезы = List.copyOf(гипотезы);
  }

  /** The best scenario; empty if none is valid. */
  public Optional<ИтогСценария> победитель() {
    return сценарии.stream().findFirst().filter(ИтогСценария::действителен);
  }
}
