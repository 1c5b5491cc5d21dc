package avt.app.optimize;

import avt.app.replay.ПричиныЗадержки;
import avt.formula.Дробь;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.search.Запрос;
import avt.search.ЦельПоиска;
import avt.world.Мир;
import avt.world.Ожидание;
import avt.world.План;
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
  private План план;
  private Optional<Затор> затор = Optional.empty();
  private boolean идёт = true;

  Расстановка(Запрос запрос, List<Шаг> список) {
    this(запрос, План.от(запрос.начало()), список);
  }

  /** Goes on from the end of a plan. */
  Расстановка(Запрос запрос, План начало, List<Шаг> список) {
    this.запрос = запрос;
    план = начало;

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
    return план.шаги();
  }

  /** The same as a plan, in which no orders are merged. */
  План план() {
    return план;
  }

  /** Whether every step was taken. */
  boolean полна() {
    return идёт;
  }

  Optional<Затор> затор() {
    return затор;
  }

  private boolean заказать(int номер, Шаг.Заказать заказ) {
    for (int и = 0; и < ПРЕДЕЛ_ПОПЫТОК; и++) {
      Ожидание.Исход исход = Ожидание.доЗаказа(план.мир(), заказ);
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
      if (запрос.расписание().позволяет(план.мир(), заказ)) {
        сделать(заказ, план.мир().после(заказ).orElseThrow());
        return true;
      }
      Optional<Дробь> доЗахода =
          Участок.от(план.мир())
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
    Мир после = план.мир().после(шаг).orElse(null);
    if (после == null) {
      return застрять(
          номер,
          List.of(
              Сообщение.из(
                  "world.clock_stops", план.мир().игра().часы().тактовВПериоде().текст())));
    }
    if (поздно(после.время())) {
      return false;
    }
    сделать(шаг, после);
    return true;
  }

  private List<Сообщение> помехи(Шаг.Заказать заказ) {
    var причины = new ArrayList<>(new Сделка(план.мир(), заказ).причины());
    причины.addAll(ПричиныЗадержки.навсегда(план.мир(), заказ));
    return причины;
  }

  private boolean поздно(Дробь время) {
    return запрос.цельПоиска() instanceof ЦельПоиска.Максимум максимум
        && время.больше(максимум.горизонт());
  }

  private void сделать(Шаг шаг, Мир после) {
    план = шаг instanceof Шаг.Заказать ? план.отдельно(шаг, после) : план.затем(шаг, после);
  }

  private boolean застрять(int номер, List<Сообщение> причины) {
    затор = Optional.of(new Затор(номер, план.мир().время(), причины));
    return false;
  }
}
