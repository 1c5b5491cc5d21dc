package avt;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * The verdict on a strategic hypothesis.
 *
 * @param перевес the best first criterion with it minus the best with its antihypothesis; empty if
 *     a side has no valid scenario
 */
public record ИтогГипотезы(
    String имя, Текст текст, Вердикт вердикт, Optional<BigDecimal> перевес) {}
