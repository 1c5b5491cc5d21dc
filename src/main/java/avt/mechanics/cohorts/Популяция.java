package avt.mechanics.cohorts;

import com.google.common.collect.ImmutableSortedMap;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** One kind's members while a step is worked out. */
final class Популяция {
  final Род род;
  final ОчередьПартий очередь;
  final BigInteger[] черты;
  final SortedMap<Integer, BigInteger> хозяева;
  BigInteger число;
  BigInteger срок;
  BigInteger рождено;

  /** The ages that its members live through in this step, summed and doubled, in {@link Доли}. */
  BigInteger прожито = BigInteger.ZERO;

  /** Changes that its quantity has yet to be told of. */
  BigInteger прибыло = BigInteger.ZERO;

  BigInteger убыло = BigInteger.ZERO;

  /** Whether any kind may have it as a host. */
  boolean сГостями;

  Популяция(Род род, Население.Когорта когорта) {
    this.род = род;
    очередь = new ОчередьПартий(когорта.партии());
    черты = когорта.черты().toArray(BigInteger[]::new);
    хозяева = new TreeMap<>(когорта.хозяева());
    число = когорта.число();
    срок = когорта.срок();
    рождено = когорта.рождено();
  }

  BigInteger уХозяина(int хозяин) {
    return хозяева.getOrDefault(хозяин, BigInteger.ZERO);
  }

  /** Changes the number at a host. The free are whoever is left. */
  void поселить(int хозяин, BigInteger сколько) {
    if (хозяин != Род.НИКТО && сколько.signum() != 0) {
      хозяева.merge(
          хозяин, сколько, (есть, ещё) -> есть.add(ещё).signum() == 0 ? null : есть.add(ещё));
    }
  }

  /** The hosts of so many members, picked in proportion; the free are left out. */
  Map<Integer, BigInteger> выбратьХозяев(BigInteger сколько) {
    if (хозяева.isEmpty()) {
      return Map.of();
    }
    BigInteger[] числа = хозяева.values().toArray(new BigInteger[хозяева.size() + 1]);
    числа[хозяева.size()] = хозяева.values().stream().reduce(число, BigInteger::subtract);
    BigInteger[] части = Доли.выбрать(сколько, числа);
    var выбранные = new LinkedHashMap<Integer, BigInteger>();
    хозяева.keySet().forEach(хозяин -> выбранные.put(хозяин, части[выбранные.size()]));
    return выбранные;
  }

  Население.Когорта закрыть(BigInteger возраст, КешЗначений кеш) {
    Род.Жизнь жизнь = род.жизнь().orElse(null);
    List<ПартияОсобей> партии =
        жизнь == null
            ? List.of()
            : очередь.естьНовые()
                ? очередь.закрыть(возраст, кеш.срок(жизнь), кеш.доля(жизнь.окно()))
                : очередь.закрыть(возраст, BigInteger.ZERO, BigInteger.ZERO);
    return new Население.Когорта(
        партии,
        List.of(черты),
        ImmutableSortedMap.copyOfSorted(хозяева),
        партии.isEmpty() ? BigInteger.ZERO : срок,
        рождено);
  }
}
