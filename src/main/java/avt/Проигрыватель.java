package avt;

import avt.formula.Дробь;
import avt.input.ЗаписьШага;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.rules.Действительность;
import avt.world.Мир;
import avt.world.Ожидание;
import avt.world.План;
import avt.world.Сделка;
import avt.world.Шаг;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Replays a written plan, step by step, up to its first illegal one. */
final class Проигрыватель {
  private Проигрыватель() {}

  static Повтор повторить(Паспорт паспорт, Мир начало, List<ЗаписьШага> записи) {
    План план = План.от(начало);
    for (int и = 0; и < записи.size(); и++) {
      ЗаписьШага запись = записи.get(и);
      Шаг шаг =
          начало
              .игра()
              .действие(запись.действие())
              .<Шаг>map(действие -> new Шаг.Заказать(действие, запись.единиц()))
              .orElseGet(() -> new Шаг.Подождать(запись.единиц()));
      Optional<Мир> после = план.мир().после(шаг);
      if (после.isEmpty()) {
        return new Повтор(
            паспорт, Выдача.итог(план), Optional.of(нарушение(и + 1, запись, шаг, план.мир())));
      }
      план = план.затем(шаг, после.get());
    }
    return new Повтор(паспорт, Выдача.итог(план), Optional.empty());
  }

  private static Повтор.Нарушение нарушение(int номер, ЗаписьШага запись, Шаг шаг, Мир мир) {
    List<Сообщение> причины =
        List.of(Сообщение.из("world.clock_stops", мир.игра().часы().тактовВПериоде().текст()));
    Сообщение когда = Сообщение.из("world.never_affordable");
    Optional<BigDecimal> время = Optional.empty();
    if (шаг instanceof Шаг.Заказать заказ) {
      причины = new Сделка(мир, заказ).причины();
      Ожидание.Исход исход = Ожидание.доЗаказа(мир, заказ);
      if (исход instanceof Ожидание.Исход.Дождались дождались) {
        когда =
            Сообщение.из(
                "world.affordable", дождались.тактов().кратко(), дождались.мир().время().кратко());
        время = Optional.of(Выдача.число(дождались.мир().время()));
      } else if (исход instanceof Ожидание.Исход.Неизвестно неизвестно) {
        когда = Сообщение.из("world.maybe_affordable", неизвестно.время().кратко());
      }
    }
    return new Повтор.Нарушение(
        номер,
        запись.действие(),
        запись.единиц().числитель(),
        причины.stream().map(Пояснение::new).toList(),
        new Пояснение(когда),
        время);
  }

  static List<ЗаписьШага> записи(List<Ход> план, Действительность игра) {
    var место = Место.целиком("plan");
    var записи = new ArrayList<ЗаписьШага>();
    for (Ход ход : план) {
      if (ход.единиц().signum() <= 0
          || (!ход.ожидание() && игра.действие(ход.действие()).isEmpty())) {
        throw new Отказ(
            место, "strategy.bad_step", записи.size() + 1, ход.действие(), ход.единиц());
      }
      записи.add(new ЗаписьШага(ход.действие(), Дробь.из(ход.единиц()), место));
    }
    return записи;
  }
}
