package avt;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A list of orders, timed on a request's terms. Each order is placed as soon as it is legal and the
 * player is there. One that never becomes legal is passed over, and the list goes on.
 *
 * @param пункты one for each step of the list
 * @param итог the plan that they make, with any closing wait for the target or the horizon
 * @param значение its value; empty if it does not meet the request
 * @param причина why it has no value
 * @param распорядок one row for each order that was placed
 * @param запасы each quantity over time, along {@code итог}; worked out when first asked for
 * @param доходы likewise each production's rate, for one period
 * @param сохранение the world right after the last step that was taken
 */
public record ОценкаПлана(
    Паспорт паспорт,
    Вопрос вопрос,
    List<Пункт> пункты,
    Итог итог,
    Optional<BigDecimal> значение,
    Optional<Пояснение> причина,
    Распорядок распорядок,
    Supplier<Map<String, List<Аналитика.Точка>>> запасы,
    Supplier<Map<String, List<Аналитика.Точка>>> доходы,
    Сохранение сохранение,
    List<Замечание> предупреждения) {
  public ОценкаПлана {
    пункты = List.copyOf(пункты);
    предупреждения = List.copyOf(предупреждения);
  }

  /** What became of a step. */
  public enum Исход {
    /** It was taken. */
    СДЕЛАН,
    /** It is a wait that changes nothing: the next order, or the end, would come no sooner. */
    ЛИШНИЙ,
    /** No wait makes it legal. */
    НЕВОЗМОЖЕН,
    /** It would come after the horizon. */
    ПОСЛЕ_ГОРИЗОНТА,
    /** The work was stopped before it. */
    НЕ_ПРОВЕРЕН
  }

  /**
   * One step of the list.
   *
   * @param помехи what makes an impossible step so
   */
  public record Пункт(String действие, BigInteger единиц, Исход исход, List<Пояснение> помехи) {
    public Пункт {
      помехи = List.copyOf(помехи);
    }
  }
}
