package avt.world;

import avt.formula.Дробь;
import avt.rules.Действие;
import com.google.common.collect.ImmutableMap;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * An order under way. Both maps are by quantity position.
 *
 * @param срок when its gain falls due
 * @param занято what it holds until then
 */
public record Заказ(
    Дробь срок, Действие действие, Map<Integer, Дробь> даёт, Map<Integer, Дробь> занято) {
  static final Comparator<Заказ> ПО_СРОКУ =
      Comparator.comparing(Заказ::срок).thenComparingInt(заказ -> заказ.действие.номер());

  public Заказ {
    даёт = ImmutableMap.copyOf(даёт);
    занято = ImmutableMap.copyOf(занято);
  }

  Заказ сСроком(Дробь другой) {
    return new Заказ(другой, действие, даёт, занято);
  }

  /** Adds what arrives when it is due. */
  void доставить(Дробь[] величины) {
    for (var часть : List.of(даёт, занято)) {
      часть.forEach((величина, сколько) -> величины[величина] = величины[величина].плюс(сколько));
    }
  }

  /** Puts it in a list kept by due time, joining it to an order of the same action and time. */
  void вписать(List<Заказ> заказы) {
    int место = Collections.binarySearch(заказы, this, ПО_СРОКУ);
    if (место < 0) {
      заказы.add(-место - 1, this);
    } else {
      Заказ прежний = заказы.get(место);
      заказы.set(
          место,
          new Заказ(срок, действие, сумма(прежний.даёт, даёт), сумма(прежний.занято, занято)));
    }
  }

  private static Map<Integer, Дробь> сумма(Map<Integer, Дробь> одна, Map<Integer, Дробь> другая) {
    var сумма = new TreeMap<>(одна);
    другая.forEach((величина, сколько) -> сумма.merge(величина, сколько, Дробь::плюс));
    return сумма;
  }

  static Дробь ожидается(List<Заказ> заказы, int величина) {
    Дробь сумма = Дробь.НОЛЬ;
    for (Заказ заказ : заказы) {
      сумма = сумма.плюс(заказ.даёт.getOrDefault(величина, Дробь.НОЛЬ));
    }
    return сумма;
  }
}
