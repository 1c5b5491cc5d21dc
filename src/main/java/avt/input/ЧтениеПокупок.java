package avt.input;

import static java.util.Objects.requireNonNull;

import avt.document.Узел;
import avt.formula.Дробь;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.ПоляСохранения;
import avt.reading.Раздел;
import avt.rules.Действие;
import avt.world.Заказ;
import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads {@code unit}, {@code units} and {@code paid} of a save's orders that can be cancelled. */
final class ЧтениеПокупок {
  private static final Comparator<Заказ> ПО_НОМЕРУ =
      Comparator.comparing(
          заказ -> заказ.покупка().map(Заказ.Покупка::первая).filter(номер -> !номер.ноль()),
          Comparators.emptiesLast(Comparator.<Дробь>naturalOrder()));

  /** Where each action's last order is written. */
  private final Map<Действие, Место> места = new HashMap<>();

  /** A missing {@code unit} is 0 until {@link #сНомерами}. */
  Optional<Заказ.Покупка> прочитать(Раздел заказ, Действие действие, Map<Integer, Дробь> уплачено) {
    if (!действие.отменяемо()) {
      if (Stream.of("unit", "units", "paid").anyMatch(заказ::есть)) {
        throw new Отказ(заказ.место(), "orders.save.not_cancelled", действие.имя());
      }
      return Optional.empty();
    }
    места.put(действие, заказ.место());
    return Optional.of(
        new Заказ.Покупка(
            заказ.можно("unit", ЧтениеПокупок::отЕдиницы).orElse(Дробь.НОЛЬ),
            заказ.можно("units", ЧтениеПокупок::отЕдиницы).orElse(Дробь.ОДИН),
            уплачено));
  }

  private static Дробь отЕдиницы(Узел узел) {
    Дробь число = ПоляСохранения.целое(узел);
    if (число.ноль()) {
      throw new Отказ(узел.место(), "orders.save.zero");
    }
    return число;
  }

  /**
   * The orders, with those that have no {@code unit} taken as the latest, in the order listed.
   * Refuses units that the counts do not hold.
   */
  List<Заказ> сНомерами(List<Заказ> заказы, Map<Integer, Дробь> счёт) {
    var свободно = new HashMap<>(счёт);
    var готовые = new ArrayList<Заказ>();
    for (Заказ заказ : Lists.reverse(заказы.stream().sorted(ПО_НОМЕРУ).toList())) {
      готовые.add(заказ.покупка().isEmpty() ? заказ : сНомером(заказ, свободно));
    }
    return Lists.reverse(готовые);
  }

  /** {@code свободно} holds each action's greatest number that no later order has taken. */
  private Заказ сНомером(Заказ заказ, Map<Integer, Дробь> свободно) {
    Действие действие = заказ.действие();
    Заказ.Покупка покупка = заказ.покупка().orElseThrow();
    Дробь предел =
        свободно
            .getOrDefault(действие.номер(), Дробь.НОЛЬ)
            .минус(покупка.единиц())
            .плюс(Дробь.ОДИН);
    Дробь первая = покупка.первая().ноль() ? предел : покупка.первая();
    if (первая.знак() <= 0 || первая.больше(предел)) {
      throw new Отказ(requireNonNull(места.get(действие)), "orders.save.uncounted", действие.имя());
    }
    свободно.put(действие.номер(), первая.минус(Дробь.ОДИН));
    return new Заказ(
        заказ.срок(),
        действие,
        заказ.даёт(),
        заказ.занято(),
        Optional.of(new Заказ.Покупка(первая, покупка.единиц(), покупка.уплачено())));
  }
}
