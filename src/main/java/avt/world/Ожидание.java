package avt.world;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.rules.Действие;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Waits that jump from one stretch to the next. */
public final class Ожидание {
  /** The most changes of rate, cap or tick, and deliveries, in one wait. */
  public static final int ПРЕДЕЛ_УЧАСТКОВ = 2_000_000;

  /** So many ticks of one node, where a mechanic steps, count as one stretch. */
  private static final int ШАГОВ_В_УЧАСТКЕ = 100;

  /** How a wait for an order ended. */
  public sealed interface Исход {
    /** The order is legal in this world, so many ticks later. */
    record Дождались(Дробь тактов, Мир мир) implements Исход {}

    /** Waiting cannot make it legal. */
    record Никогда() implements Исход {}

    /** It was still illegal at this time, when the search stopped. */
    record Неизвестно(Дробь время) implements Исход {}
  }

  private Ожидание() {}

  /** What so many single ticks give; empty if the clock stops on the way. */
  static Optional<Мир> тактов(Мир начало, Дробь тактов, Надзор надзор) {
    Мир мир = начало;
    Дробь осталось = тактов;
    int учтено = 0;
    for (long участков = 1; осталось.знак() > 0; участков++) {
      Optional<Участок> участок = Участок.от(мир);
      if (участок.isEmpty()) {
        return Optional.empty();
      }
      if (учтено == ПРЕДЕЛ_УЧАСТКОВ) {
        throw new Отказ(
            мир.игра().часы().тактовВПериоде().место(),
            "world.wait_too_long",
            тактов.кратко(),
            ПРЕДЕЛ_УЧАСТКОВ);
      }
      Дробь длина = requireNonNull(участок.get().длина(осталось));
      учтено += участок.get().шагает() ? 0 : 1;
      if (!надзор.equals(Надзор.НИКАКОЙ)) {
        Дробь позади = тактов.минус(осталось);
        участок
            .get()
            .докладывать(надзор, участков, прошло -> позади.плюс(прошло).разделить(тактов));
      }
      мир = участок.get().через(длина);
      осталось = осталось.минус(длина);
    }
    return Optional.of(мир);
  }

  /** The shortest wait after which an order is legal. */
  public static Исход доЗаказа(Мир начало, Шаг.Заказать заказ) {
    return доЗаказа(начало, заказ, ПРЕДЕЛ_УЧАСТКОВ / 10);
  }

  /** The same for an explanation, which is not worth a long look through a mechanic's stretches. */
  public static Исход доЗаказаВкратце(Мир начало, Шаг.Заказать заказ) {
    return доЗаказа(начало, заказ, ПРЕДЕЛ_УЧАСТКОВ / (начало.механики().isEmpty() ? 10 : 400));
  }

  private static Исход доЗаказа(Мир начало, Шаг.Заказать заказ, int предел) {
    Мир мир = начало;
    Дробь тактов = Дробь.НОЛЬ;
    long[] шагов = {0};
    for (int участков = 0; участков + шагов[0] / ШАГОВ_В_УЧАСТКЕ < предел; участков++) {
      var сделка = new Сделка(мир, заказ);
      if (сделка.законна()) {
        return new Исход.Дождались(тактов, мир);
      }
      Участок участок =
          Участок.от(мир).map(свой -> свой.сУчётом(работа -> шагов[0] += работа)).orElse(null);
      Дробь шаг = участок == null ? null : участок.длина(неРаньше(участок, заказ, сделка));
      if (участок == null
          || шаг == null
          || (участков == 100 && Достижимость.ожиданием(мир).невозможно(заказ.действие()))) {
        return new Исход.Никогда();
      }
      мир = участок.через(шаг);
      тактов = тактов.плюс(шаг);
    }
    return new Исход.Неизвестно(мир.время());
  }

  /** A tick of the stretch before which an order that is illegal now stays so. */
  public static @Nullable Дробь неРаньше(Участок участок, Шаг.Заказать заказ, Сделка сделка) {
    Действие действие = заказ.действие();
    if (ОтменаЗаказа.нечего(действие, заказ.единиц(), участок.мир().заказы())) {
      return null;
    }
    if (участок.движется(действие.читает())) {
      Дробь единиц = действие.поштучно() ? Дробь.ОДИН : заказ.единиц();
      return Бисекция.первое(
          Дробь.ОДИН,
          участок.длина(null),
          (от, до) ->
              Достижимость.возможен(
                  действие, единиц, участок.мир().игра(), участок.границы(от, до)));
    }
    Дробь тактов = null;
    for (var нехватка : сделка.нехватка().entrySet()) {
      Дробь срок =
          участок.тактовДо(
              нехватка.getKey(),
              участок.мир().величина(нехватка.getKey()).плюс(нехватка.getValue()));
      if (срок == null) {
        return null;
      }
      тактов = тактов == null ? срок : тактов.макс(срок);
    }
    return тактов;
  }
}
