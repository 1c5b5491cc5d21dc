package avt;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The result of tuning: for each milestone, the value at which the best player meets its target.
 *
 * @param вехи in the order in which they were asked
 */
public record Подбор(Паспорт паспорт, List<Веха> вехи, Оптимум.Остановка остановка) {
  public Подбор {
    вехи = List.copyOf(вехи);
  }

  /** How the tuning of one value ended. */
  public enum Статус {
    /** The result is within 0.1% of the target. */
    ПОДОБРАНО,
    /** The result passes the target between two neighbouring values. The nearer one is given. */
    СКАЧОК,
    /** Every value that was tried falls on one side of the target. */
    ВНЕ_ДИАПАЗОНА,
    /** Time ran out first, or a later milestone's value has moved this one off its target. */
    НЕ_ЗАКОНЧЕНО
  }

  /**
   * One tuned value.
   *
   * @param цель the target: periods, or the formula's value
   * @param лучшая the value that comes nearest to the target; empty if none has a plan
   * @param монотонно false if the result was seen both to rise and to fall as the value grows
   * @param пробы every value that was tried, in ascending order
   */
  public record Веха(
      String имя,
      Вопрос вопрос,
      BigDecimal цель,
      Статус статус,
      Optional<Проба> лучшая,
      boolean монотонно,
      List<Проба> пробы) {
    public Веха {
      пробы = List.copyOf(пробы);
    }
  }

  /** A value, and what the best player achieves with it. */
  public record Проба(BigDecimal значение, Замер замер) {}

  /** The values to give to {@link Модель#загрузить}, by name. */
  public Map<String, BigDecimal> значения() {
    var значения = ImmutableMap.<String, BigDecimal>builder();
    вехи.forEach(
        веха -> веха.лучшая().ifPresent(проба -> значения.put(веха.имя(), проба.значение())));
    return значения.buildOrThrow();
  }

  /** The worst of the milestones' statuses. */
  public Статус статус() {
    return Collections.max(Lists.transform(вехи, Веха::статус));
  }
}
