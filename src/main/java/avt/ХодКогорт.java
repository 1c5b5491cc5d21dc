package avt;

import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The cohorts at the end of a simulation or a replay, and what happened to them in it.
 *
 * @param возраст the age since the game began
 * @param единица the name of the unit of age
 * @param встречи how often each interaction happened
 */
public record ХодКогорт(
    BigDecimal возраст,
    Optional<String> единица,
    List<Род> роды,
    List<Переезд> переезды,
    List<Бюджет> бюджеты,
    Map<String, BigDecimal> суммы,
    Map<String, BigInteger> встречи) {
  public ХодКогорт {
    роды = List.copyOf(роды);
    переезды = List.copyOf(переезды);
    бюджеты = List.copyOf(бюджеты);
    суммы = ImmutableMap.copyOf(суммы);
    встречи = ImmutableMap.copyOf(встречи);
  }

  /**
   * One kind of member.
   *
   * @param группа its series, or else its nearest template
   * @param было its count at the start
   * @param рождено those that joined it, from another kind or newly born
   * @param разрушено the part of {@link #ушло} that destruction took
   * @param хозяева its members by their host's kind; the others are free
   */
  public record Род(
      String имя,
      Optional<String> группа,
      BigInteger было,
      BigInteger число,
      BigInteger рождено,
      BigInteger разрушено,
      int партий,
      Map<String, BigInteger> черты,
      Map<String, BigInteger> хозяева) {
    public Род {
      черты = ImmutableMap.copyOf(черты);
      хозяева = ImmutableMap.copyOf(хозяева);
    }

    /** Those that left it, for another kind or for good. */
    public BigInteger ушло() {
      return было.add(рождено).subtract(число);
    }
  }

  /**
   * Guests whose hosts became another kind.
   *
   * @param куда empty if the hosts died, and the guests were freed
   */
  public record Переезд(String откуда, Optional<String> куда, BigInteger гостей) {}

  /** A shared supply, and the part of it that members take. */
  public record Бюджет(String имя, BigDecimal запас, BigDecimal занято) {}
}
