package avt.mechanics.cohorts;

import avt.formula.Дробь;
import avt.world.Журнал;
import avt.world.Черновик;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Every kind's members while a step is worked out. They are born, move and leave only through here,
 * which keeps a kind's batches, traits and hosts each adding up to its count.
 */
final class Перепись {
  /** The ages between which something happens evenly. */
  record Пора(BigInteger от, BigInteger до) {}

  final Устав устав;
  final Черновик мир;
  final Ставки ставки;
  final Учёт учёт;
  final List<Стадо> стада = new ArrayList<>();
  final SortedMap<String, BigInteger> встречи;

  /** The end of the step. */
  final Пора сейчас;

  private final SortedMap<String, List<BigInteger>> прежниеОстатки;
  private final Map<String, BigInteger[]> остатки = new HashMap<>();
  private final Map<Integer, BigInteger> продукты = new TreeMap<>();
  private final Map<Integer, Стадо> поВеличине = new HashMap<>();

  Перепись(Устав устав, Население население, BigInteger возраст, Черновик мир, Ставки ставки) {
    this.устав = устав;
    this.мир = мир;
    this.ставки = ставки;
    учёт = new Учёт(мир, устав.роды().size());
    сейчас = new Пора(возраст, возраст);
    прежниеОстатки = население.остатки();
    встречи = new TreeMap<>(население.встречи());
    устав.роды().forEach(род -> стада.add(new Стадо(род, население.когорты().get(род.номер()))));
    for (Стадо стадо : стада) {
      поВеличине.put(стадо.род.величина(), стадо);
      стадо.хозяева.keySet().forEach(хозяин -> стада.get(хозяин).сГостями = true);
    }
  }

  @Nullable Стадо стадо(int род) {
    return род == Род.НИКТО ? null : стада.get(род);
  }

  @Nullable Стадо поВеличине(int величина) {
    return поВеличине.get(величина);
  }

  /** A rule's carried remainders, to be changed in place. */
  BigInteger[] остатки(String правило, int сколько) {
    BigInteger[] свои = остатки.get(правило);
    if (свои == null) {
      List<BigInteger> прежние = прежниеОстатки.getOrDefault(правило, List.of());
      свои = прежние.size() == сколько ? прежние.toArray(BigInteger[]::new) : Доли.нули(сколько);
      остатки.put(правило, свои);
    }
    return свои;
  }

  /** The whole part of an expected amount, by a rule with one remainder. */
  BigInteger целых(String правило, BigInteger ожидается) {
    return Доли.целых(ожидается, остатки(правило, 1), 0, null);
  }

  /** Adds members, with a batch for them. */
  void принять(Стадо стадо, BigInteger[] черты, Map<Integer, BigInteger> хозяева, Пора пора) {
    BigInteger число = Доли.сумма(черты);
    Arrays.setAll(стадо.черты, и -> стадо.черты[и].add(черты[и]));
    стадо.число = стадо.число.add(число);
    стадо.прибыло = стадо.прибыло.add(число);
    стадо.рождено = стадо.рождено.add(число);
    учестьЖизнь(стадо, число, пора);
    if (!стадо.род.привязка().бездомен()) {
      хозяева.forEach((хозяин, сколько) -> поселить(стадо, хозяин, сколько));
    }
    начатьЖизнь(стадо, число, пора);
  }

  void поселить(Стадо гости, int хозяин, BigInteger сколько) {
    гости.поселить(хозяин, сколько);
    if (хозяин != Род.НИКТО) {
      стада.get(хозяин).сГостями = true;
    }
  }

  /** Gives a batch to members that are already counted. */
  void начатьЖизнь(Стадо стадо, BigInteger число, Пора пора) {
    if (стадо.род.жизнь().isPresent() && число.signum() > 0) {
      BigInteger срок = ставки.срок(стадо.род.жизнь().get());
      стадо.срок = стадо.род.жизнь().get().пересчёт() ? срок : BigInteger.ZERO;
      стадо.очередь.добавить(число, пора.от().add(срок), пора.до().add(срок));
    }
  }

  private void учестьЖизнь(Стадо стадо, BigInteger перемена, Пора пора) {
    if (!стадо.род.производит().isEmpty()) {
      стадо.прожито =
          стадо.прожито.add(
              перемена.multiply(сейчас.до().shiftLeft(1).subtract(пора.от()).subtract(пора.до())));
    }
  }

  /**
   * Takes members out of the count, the traits and the given hosts. Their batches are the caller's.
   */
  void убрать(Стадо стадо, BigInteger[] черты, Map<Integer, BigInteger> хозяева, Пора пора) {
    BigInteger число = Доли.сумма(черты);
    Arrays.setAll(стадо.черты, и -> стадо.черты[и].subtract(черты[и]));
    хозяева.forEach((хозяин, сколько) -> стадо.поселить(хозяин, сколько.negate()));
    стадо.число = стадо.число.subtract(число);
    стадо.убыло = стадо.убыло.add(число);
    учестьЖизнь(стадо, число.negate(), пора);
  }

  /** The traits with which members join a kind: their own if it shares the set, or else evenly. */
  BigInteger[] чертыДля(Стадо стадо, Optional<Род.Черты> чьи, BigInteger[] черты) {
    if (стадо.род.черты().equals(чьи)) {
      return черты;
    }
    var поровну = new BigInteger[стадо.черты.length];
    Arrays.fill(поровну, BigInteger.ONE);
    return Доли.разделить(
        Доли.сумма(черты), поровну, остатки(стадо.род.имя() + ".traits", поровну.length), 0);
  }

  /** Hosts for members that have none, in proportion to the kinds that may take them in. */
  Map<Integer, BigInteger> приютить(Стадо стадо, BigInteger сколько) {
    List<Integer> приюты = стадо.род.привязка().приюты();
    BigInteger[] числа =
        приюты.stream().map(род -> стада.get(род).число).toArray(BigInteger[]::new);
    var хозяева = new LinkedHashMap<Integer, BigInteger>();
    if (!приюты.isEmpty() && Доли.сумма(числа).signum() > 0) {
      BigInteger[] части = Доли.выбрать(сколько, числа);
      приюты.forEach(род -> хозяева.put(род, части[хозяева.size()]));
    }
    return хозяева;
  }

  /** Adds a product: to a plain quantity, or as newborns that take after their parents. */
  void выдать(int величина, BigInteger сколько, Род родитель, BigInteger[] черты, Пора пора) {
    Стадо стадо = поВеличине(величина);
    if (стадо == null) {
      продукты.merge(величина, сколько, BigInteger::add);
    } else if (сколько.signum() > 0) {
      BigInteger[] свои =
          Доли.сумма(черты).signum() > 0
              ? Доли.выбрать(сколько, черты)
              : new BigInteger[] {сколько};
      принять(
          стадо,
          чертыДля(стадо, свои.length == черты.length ? родитель.черты() : Optional.empty(), свои),
          приютить(стадо, сколько),
          пора);
    }
  }

  /** Brings the world's quantities up to date, so that formulas can read them. */
  void огласить() {
    for (Стадо стадо : стада) {
      if (стадо.прибыло.signum() > 0 || стадо.убыло.signum() > 0) {
        мир.изменить(Журнал.Статья.ПОЛУЧЕНО, стадо.род.величина(), Дробь.из(стадо.прибыло));
        мир.изменить(Журнал.Статья.ПОТЕРЯНО, стадо.род.величина(), Дробь.из(стадо.убыло));
        стадо.прибыло = BigInteger.ZERO;
        стадо.убыло = BigInteger.ZERO;
      }
    }
    продукты.forEach(
        (величина, сколько) -> мир.изменить(Журнал.Статья.ПОЛУЧЕНО, величина, Дробь.из(сколько)));
    продукты.clear();
  }

  Население закрыть() {
    учёт.записать();
    огласить();
    var все = new TreeMap<>(прежниеОстатки);
    остатки.forEach((правило, свои) -> все.put(правило, List.of(свои)));
    все.values().removeIf(свои -> свои.stream().allMatch(остаток -> остаток.signum() == 0));
    return new Население(
        сейчас.до(),
        стада.stream().map(стадо -> стадо.закрыть(сейчас.до(), ставки)).toList(),
        Collections.unmodifiableSortedMap(все),
        Collections.unmodifiableSortedMap(встречи));
  }
}
