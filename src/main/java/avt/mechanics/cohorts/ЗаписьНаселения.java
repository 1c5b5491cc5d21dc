package avt.mechanics.cohorts;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.message.Отказ;
import avt.reading.ПоляСохранения;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Maps;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The cohorts' part of a save. A batch is its count, its remainder and the ends of its window. */
record ЗаписьНаселения(ПравилаКогорт правила) {
  /** Splits by weight carry signed errors. Play keeps every remainder within a few members. */
  private static final Pattern СО_ЗНАКОМ =
      Pattern.compile(".*\\.(drift|to|weights|traits|results)");

  private static final Дробь ПРЕДЕЛ_ОСТАТКА = Дробь.из(10_000);

  Object дерево(Население население) {
    var когорты = new LinkedHashMap<String, Object>();
    for (Род род : правила.роды()) {
      Население.Когорта когорта = население.когорты().get(род.номер());
      if (когорта.рождено().signum() > 0) {
        var хозяева = new LinkedHashMap<String, Дробь>();
        когорта
            .хозяева()
            .forEach(
                (хозяин, сколько) ->
                    хозяева.put(правила.роды().get(хозяин).имя(), Дробь.из(сколько)));
        когорты.put(
            род.имя(),
            ImmutableMap.of(
                "born", Дробь.из(когорта.рождено()),
                "members", когорта.черты().stream().map(Дробь::из).toList(),
                "hosts", хозяева,
                "lifespan", Доли.вДробь(когорта.срок()),
                "batches",
                    когорта.партии().stream()
                        .map(
                            партия ->
                                List.of(
                                    Дробь.из(партия.число()),
                                    Доли.вДробь(партия.остаток()),
                                    Доли.вДробь(партия.от()),
                                    Доли.вДробь(партия.до())))
                        .toList()));
      }
    }
    return ImmutableMap.of(
        "age", Доли.вДробь(население.возраст()),
        "kinds", когорты,
        "remainders",
            Maps.transformValues(
                население.остатки(), остатки -> остатки.stream().map(Доли::вДробь).toList()),
        "interactions", Maps.transformValues(население.встречи(), Дробь::из));
  }

  Население прочитать(Карта карта) {
    Map<String, Род> роды = Maps.uniqueIndex(правила.роды(), Род::имя);
    BigInteger возраст = доля(ПоляСохранения.нужное(карта, "age"));
    var когорты = new ArrayList<>(правила.роды().stream().map(Население.Когорта::пустая).toList());
    for (Карта.Поле поле : поля(карта, "kinds")) {
      Род род = ПоляСохранения.поИмени(поле.ключ(), роды);
      Население.Когорта когорта = когорта(поле.значение().карта(), роды);
      BigInteger вПартиях =
          когорта.партии().stream()
              .map(ПартияОсобей::число)
              .reduce(BigInteger.ZERO, BigInteger::add);
      if (когорта.черты().size() != род.числоЧерт()
          || когорта.свободных().signum() < 0
          || когорта.рождено().compareTo(когорта.число()) < 0
          || !вПартиях.equals(род.жизнь().isPresent() ? когорта.число() : BigInteger.ZERO)
          || (род.жизнь().isEmpty() && когорта.срок().signum() > 0)
          || когорта.партии().stream().anyMatch(партия -> партия.от().compareTo(возраст) < 0)) {
        throw new Отказ(поле.место(), "cohorts.bad_save", род.имя());
      }
      когорты.set(род.номер(), когорта);
    }
    for (Карта.Поле поле : поля(карта, "kinds")) {
      когорты
          .get(ПоляСохранения.поИмени(поле.ключ(), роды).номер())
          .хозяева()
          .forEach(
              (хозяин, гостей) -> {
                if (гостей.signum() == 0 || когорты.get(хозяин).число().signum() == 0) {
                  throw new Отказ(поле.место(), "cohorts.bad_save", поле.имя());
                }
              });
    }
    var остатки = new TreeMap<String, List<BigInteger>>();
    поля(карта, "remainders")
        .forEach(
            поле ->
                остатки.put(
                    поле.имя(),
                    поле.значение().элементы().stream()
                        .map(узел -> остаток(поле.имя(), узел))
                        .toList()));
    var встречи = new TreeMap<String, BigInteger>();
    поля(карта, "interactions").forEach(поле -> встречи.put(поле.имя(), целое(поле.значение())));
    return new Население(
        возраст,
        List.copyOf(когорты),
        Collections.unmodifiableSortedMap(остатки),
        Collections.unmodifiableSortedMap(встречи));
  }

  private static Население.Когорта когорта(Карта карта, Map<String, Род> роды) {
    var хозяева = new TreeMap<Integer, BigInteger>();
    поля(карта, "hosts")
        .forEach(
            поле ->
                хозяева.put(
                    ПоляСохранения.поИмени(поле.ключ(), роды).номер(), целое(поле.значение())));
    return new Население.Когорта(
        ПоляСохранения.нужное(карта, "batches").элементы().stream()
            .map(ЗаписьНаселения::партия)
            .sorted(ПартияОсобей.ПО_СРОКУ)
            .toList(),
        ПоляСохранения.нужное(карта, "members").элементы().stream()
            .map(ЗаписьНаселения::целое)
            .toList(),
        ImmutableSortedMap.copyOfSorted(хозяева),
        доля(ПоляСохранения.нужное(карта, "lifespan")),
        целое(ПоляСохранения.нужное(карта, "born")));
  }

  private static ПартияОсобей партия(Узел узел) {
    List<Узел> части = узел.элементы();
    if (части.size() != 4
        || целое(части.get(0)).signum() == 0
        || доля(части.get(1)).compareTo(Доли.ЕДИНИЦА) >= 0
        || доля(части.get(2)).compareTo(доля(части.get(3))) > 0) {
      throw new Отказ(узел.место(), "cohorts.bad_batch");
    }
    return new ПартияОсобей(
        целое(части.get(0)), доля(части.get(1)), доля(части.get(2)), доля(части.get(3)));
  }

  private static List<Карта.Поле> поля(Карта карта, String ключ) {
    return ПоляСохранения.нужное(карта, ключ).карта().поля();
  }

  private static BigInteger целое(Узел узел) {
    return ПоляСохранения.целое(узел).числитель();
  }

  private static BigInteger доля(Узел узел) {
    return Доли.из(ПоляСохранения.число(узел));
  }

  private static BigInteger остаток(String правило, Узел узел) {
    Дробь остаток = ПоляСохранения.соЗнаком(узел);
    if (остаток.больше(ПРЕДЕЛ_ОСТАТКА)
        || остаток.меньше(
            СО_ЗНАКОМ.matcher(правило).matches() ? ПРЕДЕЛ_ОСТАТКА.обратныйЗнак() : Дробь.НОЛЬ)) {
      throw new Отказ(узел.место(), "cohorts.bad_remainder", Подсказка.цитата(правило));
    }
    return Доли.из(остаток);
  }
}
