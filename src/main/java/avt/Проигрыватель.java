package avt;

import avt.formula.Дробь;
import avt.input.ЗаписьШага;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.rules.Действительность;
import avt.study.Критерий;
import avt.world.Мир;
import avt.world.Ожидание;
import avt.world.План;
import avt.world.Сделка;
import avt.world.Шаг;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Replays a written plan, step by step, up to its first illegal one. */
final class Проигрыватель {
  private Проигрыватель() {}

  /** With {@code скорее}, each order comes after the shortest wait that makes it legal. */
  static Повтор повторить(Партия партия, List<ЗаписьШага> записи, boolean скорее) {
    План план = План.от(партия.начало());
    var выдержки = new ArrayList<Повтор.Выдержка>();
    Optional<Повтор.Нарушение> нарушение = Optional.empty();
    for (int и = 0; и < записи.size(); и++) {
      ЗаписьШага запись = записи.get(и);
      Мир мир = план.мир();
      Шаг шаг = шаг(запись, мир.игра());
      if (скорее
          && шаг instanceof Шаг.Заказать заказ
          && Ожидание.доЗаказа(мир, заказ) instanceof Ожидание.Исход.Дождались конец) {
        выдержки.add(Помехи.выдержка(и + 1, заказ, мир, конец));
        план =
            конец.тактов().ноль()
                ? план
                : план.затем(new Шаг.Подождать(конец.тактов()), конец.мир());
      }
      Optional<Мир> после = план.мир().после(шаг);
      if (после.isEmpty()) {
        нарушение = Optional.of(нарушение(и + 1, запись, шаг, план.мир(), скорее));
        break;
      }
      план = план.затем(шаг, после.get());
    }
    return new Повтор(
        партия.паспорт(),
        Выдача.итог(план),
        нарушение,
        выдержки,
        new Сохранение(партия, план.мир()));
  }

  static Map<String, List<Аналитика.Точка>> проследить(Партия партия, List<Ход> ходы) {
    План план = План.от(партия.начало());
    for (ЗаписьШага запись : записи(ходы, план.мир().игра())) {
      Шаг шаг = шаг(запись, план.мир().игра());
      Optional<Мир> после = план.мир().после(шаг);
      if (после.isEmpty()) {
        break;
      }
      план = план.затем(шаг, после.get());
    }
    var безОценки = new Критерий(false, Критерий.Мера.ВРЕМЯ, Optional.empty());
    return Collections.unmodifiableMap(new Летопись(план, безОценки).запасы());
  }

  private static Шаг шаг(ЗаписьШага запись, Действительность игра) {
    return игра.действие(запись.действие())
        .<Шаг>map(действие -> new Шаг.Заказать(действие, запись.единиц()))
        .orElseGet(() -> new Шаг.Подождать(запись.единиц()));
  }

  private static Повтор.Нарушение нарушение(
      int номер, ЗаписьШага запись, Шаг шаг, Мир мир, boolean подробно) {
    List<Сообщение> причины =
        List.of(Сообщение.из("world.clock_stops", мир.игра().часы().тактовВПериоде().текст()));
    Сообщение когда = Сообщение.из("world.never_affordable");
    Optional<BigDecimal> время = Optional.empty();
    if (шаг instanceof Шаг.Заказать заказ) {
      причины = new ArrayList<>(new Сделка(мир, заказ).причины());
      Ожидание.Исход исход = Ожидание.доЗаказа(мир, заказ);
      if (исход instanceof Ожидание.Исход.Дождались дождались) {
        когда =
            Сообщение.из(
                "world.affordable", дождались.тактов().кратко(), дождались.мир().время().кратко());
        время = Optional.of(Выдача.число(дождались.мир().время()));
      } else if (исход instanceof Ожидание.Исход.Неизвестно неизвестно) {
        когда = Сообщение.из("world.maybe_affordable", неизвестно.время().кратко());
      } else if (подробно) {
        причины.addAll(Помехи.навсегда(мир, заказ));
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
