package avt.mechanics.cohorts;

import com.google.common.collect.ImmutableSortedMap;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;

/**
 * The slice of a world that cohorts keep.
 *
 * @param возраст the cohorts' own clock, in {@link Доли}
 * @param остатки the carried remainders, by the rule that they belong to
 * @param встречи how often each interaction has happened
 */
record Население(
    BigInteger возраст,
    List<Когорта> когорты,
    SortedMap<String, List<BigInteger>> остатки,
    SortedMap<String, BigInteger> встречи) {
  /**
   * One kind's members, counted three ways.
   *
   * @param партии the soonest first; none if the kind does not age
   * @param черты one count for each trait, or one in all
   * @param хозяева by the host's kind; the others are free
   * @param срок the lifespan that the batches were last scaled to
   * @param рождено every member that has ever joined the kind
   */
  record Когорта(
      List<ПартияОсобей> партии,
      List<BigInteger> черты,
      SortedMap<Integer, BigInteger> хозяева,
      BigInteger срок,
      BigInteger рождено) {
    static Когорта пустая(Род род) {
      return new Когорта(
          List.of(),
          Collections.nCopies(род.числоЧерт(), BigInteger.ZERO),
          ImmutableSortedMap.of(),
          BigInteger.ZERO,
          BigInteger.ZERO);
    }

    BigInteger число() {
      return черты.size() == 1
          ? черты.get(0)
          : черты.stream().reduce(BigInteger.ZERO, BigInteger::add);
    }

    BigInteger свободных() {
      return хозяева.values().stream().reduce(число(), BigInteger::subtract);
    }
  }
}
