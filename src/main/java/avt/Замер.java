package avt;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * What the best player that was found achieves.
 *
 * @param значение a time in periods, or the formula's value; empty without a plan
 * @param граница a value that no legal plan beats, where one was derived
 * @param причина why there is no plan
 */
public record Замер(
    Оптимум.Статус статус,
    Optional<BigDecimal> значение,
    Optional<BigDecimal> граница,
    Optional<Пояснение> причина) {}
