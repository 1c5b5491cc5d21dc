package avt;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * How a search's result compares with the plan that it was {@linkplain Поручение#сПланом given}.
 *
 * @param значение the given plan's value; empty if it does not meet the request
 * @param какНаписан whether its steps were legal as written, with no wait added or cut
 * @param причина why it has no value
 * @param выигрыш how much more the best plan gets, or how many periods sooner; never negative
 * @param разница from the given orders to the best plan's; empty if no plan was found
 * @param предупреждения what the plan's file holds that was not read, and may have been meant
 */
public record Доработка(
    Optional<BigDecimal> значение,
    boolean какНаписан,
    Optional<Пояснение> причина,
    Optional<BigDecimal> выигрыш,
    Optional<РазницаЗаказов> разница,
    List<Замечание> предупреждения) {
  public Доработка {
    предупреждения = List.copyOf(предупреждения);
  }
}
