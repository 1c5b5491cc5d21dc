package avt.app.optimize;

import avt.app.Выдача;
import avt.app.ПараметрыИгрока;
import avt.app.ПараметрыПоиска;
import avt.app.Партия;
import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.message.Сообщение;
import avt.search.Запрос;
import avt.search.Судья;
import avt.search.ЦельПоиска;
import avt.world.Мир;
import avt.Пояснение;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a public request against a game, and refuses one that makes no sense there. */
record Постановка(Партия партия, ПараметрыПоиска поручение) {
  Запрос запрос() {
    Формула формула =
        партия.формула(поручение.формула(), поручение.наВремя() ? "--until" : "--maximize");
    var запрос =
        new Запрос(
            поручение.игрок().начало(партия, партия.начало()),
            поручение.наВремя()
                ? new ЦельПоиска.Скорее(формула)
                : new ЦельПоиска.Максимум(формула, горизонт().orElseThrow()),
            вехи(формула),
            поручение.пределДействий(),
            поручение.игрок().расписание(партия),
            партия.начало().игра().действия());
    проверитьБездействие(запрос);
    return запрос;
  }

  /** With mechanics no bound can show that a deadline is missed, so it prunes as a milestone. */
  private List<Запрос.Веха> вехи(Формула цель) {
    var вехи = new ArrayList<Запрос.Веха>();
    for (var веха : поручение.вехи()) {
      вехи.add(
          new Запрос.Веха(
              партия.формула(веха.условие(), "--require"), момент(веха.срок(), "--require")));
    }
    Мир начало = партия.начало();
    if (поручение.наВремя() && !начало.механики().isEmpty() && !начало.случаен()) {
      горизонт().ifPresent(срок -> вехи.add(new Запрос.Веха(цель, срок)));
    }
    return вехи;
  }

  Optional<Дробь> горизонт() {
    return поручение.горизонт().map(текст -> момент(текст, "--horizon"));
  }

  /** The terms in words, with times as they were written. */
  List<Пояснение> условия() {
    var условия = new ArrayList<Сообщение>();
    поручение
        .пределДействий()
        .ifPresent(предел -> условия.add(Сообщение.из("optimize.term.actions", предел)));
    условия.addAll(поручение.игрок().часы(партия));
    if (поручение.игрок().заходы().isPresent() && партия.начало().игра().офлайн().isPresent()) {
      условия.add(
          Сообщение.из(
              поручение.игрок().открыта() ? "optimize.term.open" : "optimize.term.closed"));
    }
    поручение
        .вехи()
        .forEach(
            веха ->
                условия.add(
                    Сообщение.из(
                        "optimize.term.milestone",
                        веха.условие(),
                        ПараметрыИгрока.время(веха.срок()))));
    условия.addAll(поручение.игрок().запреты(партия));
    return условия.stream().map(Выдача::пояснение).toList();
  }

  private Дробь момент(String текст, String флаг) {
    Дробь момент = партия.вПериодах(текст, флаг);
    if (момент.меньше(партия.начало().время())) {
      throw new Отказ(
          Место.целиком(флаг), "save.past", момент.кратко(), партия.начало().время().кратко());
    }
    return момент;
  }

  /** A search drops plans on which a formula fails, which would hide a mistake in the request. */
  private static void проверитьБездействие(Запрос запрос) {
    try {
      Судья.рассудить(запрос, List.of(), () -> true);
    } catch (Отказ отказ) {
      Ошибка ошибка = отказ.ошибки().get(0);
      throw new Отказ(ошибка.место(), "optimize.idle", ошибка.причина());
    }
  }
}
