package avt.app.optimize;

import avt.app.replay.ПричиныЗадержки;
import avt.formula.Дробь;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.search.Запрос;
import avt.search.ЦельПоиска;
import avt.world.Мир;
import avt.world.Ожидание;
import avt.world.Сделка;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Earliest-start scheduling of a list of steps: each order is placed as soon as it is legal and the
 * player is there. Written waits are kept, and what falls past the horizon is dropped.
 */
final class Расстановка {
  /** The most stretches that one order waits for a check-in at which it is legal. */
  private static final int ПРЕДЕЛ_ПОПЫТОК = Ожидание.ПРЕДЕЛ_УЧАСТКОВ / 10;

  /** A step, by its index, that no wait makes possible from a time on. */
  record Затор(int номер, Дробь время, List<Сообщение> причины) {}

  private final Запрос запрос;
  private final List<Шаг> шаги = new ArrayList<>();
  private Мир мир;
  private Optional<Затор> затор = Optional.empty();

  Расстановка(Запрос запрос, List<Шаг> список) {
    this.запрос = запрос;
    мир = запрос.начало();
    boolean идёт = true;
    for (int и = 0; идёт && и < список.size(); и++) {
      try {
        идёт =
            список.get(и) instanceof Шаг.Заказать заказ
                ? заказать(и, заказ)
                : подождать(и, список.get(и).единиц());
      } catch (Отказ отказ) {
        идёт = застрять(и, List.of(отказ.ошибки().get(0).причина()));
      }
    }
  }

  /** The steps that could be taken, with their waits. */
  List<Шаг> шаги() {
    return шаги;
  }

  Optional<Затор> затор() {
    return затор;
  }

  private boolean заказать(int номер, Шаг.Заказать заказ) {
    for (int и = 0; и < ПРЕДЕЛ_ПОПЫТОК; и++) {
      Ожидание.Исход исход = Ожидание.доЗаказа(мир, заказ);
      if (!(исход instanceof Ожидание.Исход.Дождались конец)) {
        return !(исход instanceof Ожидание.Исход.Неизвестно докуда && поздно(докуда.время()))
            && застрять(номер, помехи(заказ));
      }
      if (поздно(конец.мир().время())) {
        return false;
      }
      if (!конец.тактов().ноль()) {
        сделать(new Шаг.Подождать(конец.тактов()), конец.мир());
      }
      if (запрос.расписание().позволяет(мир, заказ)) {
        сделать(заказ, мир.после(заказ).orElseThrow());
        return true;
      }
      Optional<Дробь> доЗахода =
          Участок.от(мир)
              .map(
                  участок ->
                      участок.длина(запрос.расписание().тактовДоЗахода(участок, Дробь.ОДИН)));
      if (доЗахода.isEmpty()) {
        break;
      }
      if (!подождать(номер, доЗахода.get())) {
        return false;
      }
    }
    return застрять(номер, List.of(Сообщение.из("from.no_check_in")));
  }

  private boolean подождать(int номер, Дробь тактов) {
    var шаг = new Шаг.Подождать(тактов);
    Мир после = мир.после(шаг).orElse(null);
    if (после == null) {
      return застрять(
          номер,
          List.of(Сообщение.из("world.clock_stops", мир.игра().часы().тактовВПериоде().текст())));
    }
    if (поздно(после.время())) {
      return false;
    }
    сделать(шаг, после);
    return true;
  }

  private List<Сообщение> помехи(Шаг.Заказать заказ) {
    var причины = new ArrayList<>(new Сделка(мир, заказ).причины());
    причины.addAll(ПричиныЗадержки.навсегда(мир, заказ));
    return причины;
  }

  private boolean поздно(Дробь время) {
    return запрос.цельПоиска() instanceof ЦельПоиска.Максимум максимум
        && время.больше(максимум.горизонт());
  }

  private void сделать(Шаг шаг, Мир после) {
    шаги.add(шаг);
    мир = после;
  }

  private boolean застрять(int номер, List<Сообщение> причины) {
    затор = Optional.of(new Затор(номер, мир.время(), причины));
    return false;
  }
}
