package avt.world;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.rules.Действие;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Takes back the last unit of an action's latest order under way. Where an order's amounts do not
 * divide by its units, the units that stay round as an order does: what they paid and hold up, and
 * their gain down.
 *
 * @param доля the share of the unit's price that comes back
 */
record ОтменаЗаказа(Действие действие, Дробь доля) {
  /** Reads the refund. */
  static ОтменаЗаказа из(Действие.Отмена правило, Черновик мир) {
    Дробь доля = правило.возврат().map(формула -> формула.значение(мир)).orElse(Дробь.ОДИН);
    if (!Действие.Отмена.годится(доля)) {
      throw правило
          .возврат()
          .orElseThrow()
          .отказ(Сообщение.из("orders.refund_range", доля.кратко()), мир);
    }
    return new ОтменаЗаказа(правило.чего(), доля);
  }

  /** The units under way of an action that can be cancelled. */
  static Дробь единиц(Действие действие, List<Заказ> заказы) {
    Дробь единиц = Дробь.НОЛЬ;
    for (Заказ заказ : заказы) {
      if (заказ.действие().equals(действие)) {
        единиц = единиц.плюс(заказ.покупка().orElseThrow().единиц());
      }
    }
    return единиц;
  }

  /** Whether an order cancels more than is under way. Its own effects may place more orders. */
  static boolean нечего(Действие действие, Дробь единиц, List<Заказ> заказы) {
    return действие.отмена().isPresent()
        && единиц(действие.отмена().get().чего(), заказы)
            .меньше(действие.сЭффектами() ? Дробь.ОДИН : единиц);
  }

  /** There must be such an order. */
  void провести(Черновик мир) {
    var заказы = new ArrayList<>(мир.заказы);
    Заказ заказ = заказы.remove(последний(заказы));
    Заказ.Покупка покупка = заказ.покупка().orElseThrow();
    Дробь единиц = покупка.единиц();
    Дробь осталось = единиц.минус(Дробь.ОДИН);
    if (!осталось.ноль()) {
      new Заказ(
              заказ.срок(),
              действие,
              Maps.transformValues(заказ.даёт(), всего -> всего.минус(всего.делитьВверх(единиц))),
              безЕдиницы(заказ.занято(), единиц),
              Optional.of(
                  new Заказ.Покупка(
                      покупка.первая(), осталось, безЕдиницы(покупка.уплачено(), единиц))))
          .вписать(заказы);
    }
    мир.заказы = заказы;
    заказ
        .занято()
        .forEach(
            (величина, всего) ->
                мир.величины[величина] = мир.величины[величина].плюс(всего.делитьВниз(единиц)));
    покупка
        .уплачено()
        .forEach(
            (величина, всего) ->
                мир.изменить(
                    Журнал.Статья.ПОЛУЧЕНО,
                    величина,
                    всего.делитьВниз(единиц).умножить(доля).вниз()));
    мир.счёт = Мир.копия(мир.счёт);
    мир.счёт[действие.номер()] = мир.счёт[действие.номер()].минус(Дробь.ОДИН);
    ОтложенныеЭффекты.для(действие, мир)
        .forEach(эффекты -> эффекты.отменить(мир, действие, заказ.срок()));
  }

  /** The position of the order that was placed last, which need not be the last to fall due. */
  private int последний(List<Заказ> заказы) {
    int место = -1;
    Дробь номер = Дробь.НОЛЬ;
    for (int и = 0; и < заказы.size(); и++) {
      Заказ заказ = заказы.get(и);
      if (заказ.действие().equals(действие)
          && заказ.покупка().orElseThrow().первая().больше(номер)) {
        место = и;
        номер = заказ.покупка().orElseThrow().первая();
      }
    }
    return место;
  }

  private static Map<Integer, Дробь> безЕдиницы(Map<Integer, Дробь> суммы, Дробь единиц) {
    return Maps.transformValues(суммы, всего -> всего.минус(всего.делитьВниз(единиц)));
  }
}
