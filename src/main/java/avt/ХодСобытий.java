package avt;

import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What events did in a simulation or a replay. Times are periods, and names are the file's own.
 *
 * @param события those that happened, the earliest first
 * @param ответы the choices that were closed, the earliest first
 * @param модификаторы those still running at the end
 * @param выборы those still open at the end, the oldest first
 */
public record ХодСобытий(
    List<Событие> события, List<Ответ> ответы, List<Модификатор> модификаторы, List<Выбор> выборы) {
  public ХодСобытий {
    события = List.copyOf(события);
    ответы = List.copyOf(ответы);
    модификаторы = List.copyOf(модификаторы);
    выборы = List.copyOf(выборы);
  }

  /** One firing. Only an event with a scope has a place. */
  public record Событие(String имя, Optional<String> место, BigDecimal время) {}

  /**
   * How a choice was closed.
   *
   * @param вариант empty if the deadline passed and no default could be taken
   * @param поСроку whether the deadline closed it, rather than the player
   */
  public record Ответ(
      String событие,
      Optional<String> место,
      BigDecimal время,
      Optional<String> вариант,
      boolean поСроку) {}

  /**
   * Applications of one modifier that are alike in every way.
   *
   * @param суммы what each adds, by total
   * @param конец empty if it is permanent
   * @param действует whether its {@code requires} holds
   */
  public record Модификатор(
      String имя,
      Optional<String> место,
      long штук,
      Map<String, BigDecimal> суммы,
      Optional<BigDecimal> конец,
      boolean действует) {
    public Модификатор {
      суммы = ImmutableMap.copyOf(суммы);
    }
  }

  /** A choice that waits for an answer. */
  public record Выбор(
      String событие,
      Optional<String> место,
      List<String> варианты,
      Optional<BigDecimal> срок,
      Optional<String> поУмолчанию) {
    public Выбор {
      варианты = List.copyOf(варианты);
    }
  }
}
