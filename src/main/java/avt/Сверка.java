package avt;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Two plans side by side, both played on to a common moment. Times are periods.
 *
 * @param общих the units that both order first, in the same order
 * @param моя the first row after those in the first plan; empty if it has no more
 * @param мера the formula that tells who leads; empty for all that has been earned
 * @param валюты the quantities whose earnings are added up, where there is no formula
 * @param точки both values over time, up to the common moment
 */
public record Сверка(
    Повтор мой,
    Повтор другой,
    BigInteger общих,
    Optional<Распорядок.Строка> моя,
    Optional<Распорядок.Строка> другая,
    Optional<String> мера,
    List<String> валюты,
    List<Точка> точки) {
  public Сверка {
    валюты = List.copyOf(валюты);
    точки = List.copyOf(точки);
  }

  /** Both plans' values at one time. */
  public record Точка(BigDecimal время, BigDecimal моё, BigDecimal другое) {
    /** Positive if the first plan leads. */
    public BigDecimal перевес() {
      return моё.subtract(другое);
    }
  }

  /** How much sooner the first plan finishes; empty unless both do. */
  public Optional<BigDecimal> опережение() {
    return мой.финиш()
        .flatMap(свой -> другой.финиш().map(чужой -> чужой.время().subtract(свой.время())));
  }
}
