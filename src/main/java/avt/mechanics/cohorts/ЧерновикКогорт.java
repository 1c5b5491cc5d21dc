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
final class ЧерновикКогорт {
  /** The ages between which something happens evenly. */
  record Интервал(BigInteger от, BigInteger до) {}

  final ПравилаКогорт правила;
  final Черновик мир;
  final КешЗначений кеш;
  final УчётКогорт учёт;
  final List<Популяция> популяции = new ArrayList<>();
  final SortedMap<String, BigInteger> встречи;

  /** The end of the step. */
  final Интервал сейчас;

  private final SortedMap<String, List<BigInteger>> прежниеОстатки;
  private final Map<String, BigInteger[]> остатки = new HashMap<>();
  private final Map<Integer, BigInteger> продукты = new TreeMap<>();
  private final Map<Integer, Популяция> поВеличине = new HashMap<>();

  ЧерновикКогорт(
      ПравилаКогорт правила,
      Население население,
      BigInteger возраст,
      Черновик мир,
      КешЗначений кеш) {
    this.правила = правила;
    this.мир = мир;
    this.кеш = кеш;
    учёт = new УчётКогорт(мир, правила.роды().size());
    сейчас = new Интервал(возраст, возраст);
    прежниеОстатки = население.остатки();
    встречи = new TreeMap<>(население.встречи());
    правила
        .роды()
        .forEach(род -> популяции.add(new Популяция(род, население.когорты().get(род.номер()))));
    for (Популяция популяция : популяции) {
      поВеличине.put(популяция.род.величина(), популяция);
      популяция.хозяева.keySet().forEach(хозяин -> популяции.get(хозяин).сГостями = true);
    }
  }

  @Nullable Популяция популяция(int род) {
    return род == Род.НИКТО ? null : популяции.get(род);
  }

  @Nullable Популяция поВеличине(int величина) {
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
  void принять(
      Популяция популяция,
      BigInteger[] черты,
      Map<Integer, BigInteger> хозяева,
      Интервал интервал) {
    BigInteger число = Доли.сумма(черты);
    Arrays.setAll(популяция.черты, и -> популяция.черты[и].add(черты[и]));
    популяция.число = популяция.число.add(число);
    популяция.прибыло = популяция.прибыло.add(число);
    популяция.рождено = популяция.рождено.add(число);
    учестьЖизнь(популяция, число, интервал);
    if (!популяция.род.привязка().бездомен()) {
      хозяева.forEach((хозяин, сколько) -> поселить(популяция, хозяин, сколько));
    }
    начатьЖизнь(популяция, число, интервал);
  }

  void поселить(Популяция гости, int хозяин, BigInteger сколько) {
    гости.поселить(хозяин, сколько);
    if (хозяин != Род.НИКТО) {
      популяции.get(хозяин).сГостями = true;
    }
  }

  /** Gives a batch to members that are already counted. */
  void начатьЖизнь(Популяция популяция, BigInteger число, Интервал интервал) {
    if (популяция.род.жизнь().isPresent() && число.signum() > 0) {
      BigInteger срок = кеш.срок(популяция.род.жизнь().get());
      популяция.срок = популяция.род.жизнь().get().пересчёт() ? срок : BigInteger.ZERO;
      популяция.очередь.добавить(число, интервал.от().add(срок), интервал.до().add(срок));
    }
  }

  private void учестьЖизнь(Популяция популяция, BigInteger перемена, Интервал интервал) {
    if (!популяция.род.производит().isEmpty()) {
      популяция.прожито =
          популяция.прожито.add(
              перемена.multiply(
                  сейчас.до().shiftLeft(1).subtract(интервал.от()).subtract(интервал.до())));
    }
  }

  /**
   * Takes members out of the count, the traits and the given hosts. Their batches are the caller's.
   */
  void убрать(
      Популяция популяция,
      BigInteger[] черты,
      Map<Integer, BigInteger> хозяева,
      Интервал интервал) {
    BigInteger число = Доли.сумма(черты);
    Arrays.setAll(популяция.черты, и -> популяция.черты[и].subtract(черты[и]));
    хозяева.forEach((хозяин, сколько) -> популяция.поселить(хозяин, сколько.negate()));
    популяция.число = популяция.число.subtract(число);
    популяция.убыло = популяция.убыло.add(число);
    учестьЖизнь(популяция, число.negate(), интервал);
  }

  /** The traits with which members join a kind: their own if it shares the set, or else evenly. */
  BigInteger[] чертыДля(Популяция популяция, Optional<Род.Черты> чьи, BigInteger[] черты) {
    if (популяция.род.черты().equals(чьи)) {
      return черты;
    }
    var поровну = new BigInteger[популяция.черты.length];
    Arrays.fill(поровну, BigInteger.ONE);
    return Доли.разделить(
        Доли.сумма(черты), поровну, остатки(популяция.род.имя() + ".traits", поровну.length), 0);
  }

  /** Hosts for members that have none, in proportion to the kinds that may take them in. */
  Map<Integer, BigInteger> приютить(Популяция популяция, BigInteger сколько) {
    List<Integer> приюты = популяция.род.привязка().приюты();
    BigInteger[] числа =
        приюты.stream().map(род -> популяции.get(род).число).toArray(BigInteger[]::new);
    var хозяева = new LinkedHashMap<Integer, BigInteger>();
    if (!приюты.isEmpty() && Доли.сумма(числа).signum() > 0) {
      BigInteger[] части = Доли.выбрать(сколько, числа);
      приюты.forEach(род -> хозяева.put(род, части[хозяева.size()]));
    }
    return хозяева;
  }

  /** Adds a product: to a plain quantity, or as newborns that take after their parents. */
  void выдать(
      int величина, BigInteger сколько, Род родитель, BigInteger[] черты, Интервал интервал) {
    Популяция популяция = поВеличине(величина);
    if (популяция == null) {
      продукты.merge(величина, сколько, BigInteger::add);
    } else if (сколько.signum() > 0) {
      BigInteger[] свои =
          Доли.сумма(черты).signum() > 0
              ? Доли.выбрать(сколько, черты)
              : new BigInteger[] {сколько};
      принять(
          популяция,
          чертыДля(
              популяция, свои.length == черты.length ? родитель.черты() : Optional.empty(), свои),
          приютить(популяция, сколько),
          интервал);
    }
  }

  /** Brings the world's quantities up to date, so that formulas can read them. */
  void огласить() {
    for (Популяция популяция : популяции) {
      if (популяция.прибыло.signum() > 0 || популяция.убыло.signum() > 0) {
        мир.изменить(Журнал.Статья.ПОЛУЧЕНО, популяция.род.величина(), Дробь.из(популяция.прибыло));
        мир.изменить(Журнал.Статья.ПОТЕРЯНО, популяция.род.величина(), Дробь.из(популяция.убыло));
        популяция.прибыло = BigInteger.ZERO;
        популяция.убыло = BigInteger.ZERO;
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
        популяции.stream().map(популяция -> популяция.закрыть(сейчас.до(), кеш)).toList(),
        Collections.unmodifiableSortedMap(все),
        Collections.unmodifiableSortedMap(встречи));
  }
}
