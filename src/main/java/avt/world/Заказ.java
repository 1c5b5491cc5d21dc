package avt.world;

import avt.formula.Дробь;
import avt.rules.Действие;
import avt.rules.Отпечаток;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * An order under way. Both maps are by quantity position.
 *
 * @param срок when its gain falls due
 * @param занято what it holds until then
 * @param покупка kept only for an action that can be cancelled
 */
public record Заказ(
    Дробь срок,
    Действие действие,
    Map<Integer, Дробь> даёт,
    Map<Integer, Дробь> занято,
    Optional<Покупка> покупка) {
  static final Comparator<Заказ> ПО_СРОКУ =
      Comparator.comparing(Заказ::срок)
          .thenComparingInt(заказ -> заказ.действие.номер())
          .thenComparing(заказ -> заказ.покупка.map(Покупка::первая).orElse(Дробь.НОЛЬ));

  /**
   * The units of an order, and what they paid together.
   *
   * @param первая the action's {@code count} with its first unit, which tells the later of two
   *     orders
   */
  public record Покупка(Дробь первая, Дробь единиц, Map<Integer, Дробь> уплачено) {
    public Покупка {
      уплачено = ImmutableMap.copyOf(уплачено);
    }

    /** The number of the unit after its last. */
    public Дробь следующая() {
      return первая.плюс(единиц);
    }
  }

  public Заказ {
    даёт = ImmutableMap.copyOf(даёт);
    занято = ImmutableMap.copyOf(занято);
  }

  Заказ сСроком(Дробь другой) {
    return new Заказ(другой, действие, даёт, занято, покупка);
  }

  /** Adds what arrives when it is due. */
  void доставить(Дробь[] величины) {
    for (var часть : List.of(даёт, занято)) {
      часть.forEach((величина, сколько) -> величины[величина] = величины[величина].плюс(сколько));
    }
  }

  /**
   * Puts it in a list kept by due time, joining it to an order of the same action and time. Orders
   * that can be cancelled are joined only if all their units are alike.
   */
  void вписать(List<Заказ> заказы) {
    int место = Collections.binarySearch(заказы, this, ПО_СРОКУ);
    int перед = -место - 2;
    if (место >= 0) {
      заказы.set(место, заказы.get(место).вместеС(this));
    } else if (покупка.isPresent() && перед >= 0 && продолжает(заказы.get(перед))) {
      заказы.set(перед, заказы.get(перед).вместеС(this));
    } else {
      заказы.add(перед + 1, this);
    }
  }

  private boolean продолжает(Заказ прежний) {
    if (!прежний.действие.equals(действие) || !прежний.срок.equals(срок)) {
      return false;
    }
    var наЕдиницу = наЕдиницу();
    return прежний.покупка.orElseThrow().следующая().equals(покупка.orElseThrow().первая())
        && наЕдиницу.equals(прежний.наЕдиницу())
        && наЕдиницу.stream().flatMap(суммы -> суммы.values().stream()).allMatch(Дробь::целая);
  }

  private List<Map<Integer, Дробь>> наЕдиницу() {
    Покупка своя = покупка.orElseThrow();
    return Stream.of(даёт, занято, своя.уплачено())
        .map(суммы -> Maps.transformValues(суммы, сколько -> сколько.разделить(своя.единиц())))
        .toList();
  }

  private Заказ вместеС(Заказ другой) {
    return new Заказ(
        срок,
        действие,
        сумма(даёт, другой.даёт),
        сумма(занято, другой.занято),
        покупка.flatMap(
            своя ->
                другой.покупка.map(
                    его ->
                        new Покупка(
                            своя.первая(),
                            своя.единиц().плюс(его.единиц()),
                            сумма(своя.уплачено(), его.уплачено())))));
  }

  private static Map<Integer, Дробь> сумма(Map<Integer, Дробь> одна, Map<Integer, Дробь> другая) {
    var сумма = new TreeMap<>(одна);
    другая.forEach((величина, сколько) -> сумма.merge(величина, сколько, Дробь::плюс));
    return сумма;
  }

  /** Adds it to a world's digest. */
  void отпечатать(Отпечаток отпечаток) {
    String путь = "order." + действие + "." + срок;
    покупка.ifPresentOrElse(
        своя ->
            отпечаток.текст(
                путь + "." + своя.первая(), List.of(даёт, занято, своя.единиц(), своя.уплачено())),
        () -> отпечаток.текст(путь, List.of(даёт, занято)));
  }

  static Дробь ожидается(List<Заказ> заказы, int величина) {
    Дробь сумма = Дробь.НОЛЬ;
    for (Заказ заказ : заказы) {
      сумма = сумма.плюс(заказ.даёт.getOrDefault(величина, Дробь.НОЛЬ));
    }
    return сумма;
  }
}
