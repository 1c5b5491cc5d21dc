package avt.app.optimize;

import avt.app.Выдача;
import avt.app.ПараметрыПоиска;
import avt.app.Партия;
import avt.document.Типографика;
import avt.formula.Дробь;
import avt.formula.ТекстФормулы;
import avt.formula.Формула;
import avt.formula.Числа;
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
    Формула формула = формула(поручение.формула(), поручение.наВремя() ? "--until" : "--maximize");
    var запрос =
        new Запрос(
            поручение.заходы().начало(партия, партия.начало()),
            поручение.наВремя()
                ? new ЦельПоиска.Скорее(формула)
                : new ЦельПоиска.Максимум(формула, горизонт().orElseThrow()),
            вехи(формула),
            поручение.пределДействий(),
            поручение.заходы().расписание(партия),
            партия.начало().игра().действия());
    проверитьБездействие(запрос);
    return запрос;
  }

  /** With mechanics no bound can show that a deadline is missed, so it prunes as a milestone. */
  private List<Запрос.Веха> вехи(Формула цель) {
    var вехи = new ArrayList<Запрос.Веха>();
    for (var веха : поручение.вехи()) {
      вехи.add(
          new Запрос.Веха(формула(веха.условие(), "--require"), момент(веха.срок(), "--require")));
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
    поручение
        .заходы()
        .заходы()
        .ifPresent(
            интервал -> условия.add(Сообщение.из("optimize.term.check_in", время(интервал))));
    поручение
        .заходы()
        .сон()
        .ifPresent(сон -> условия.add(Сообщение.из("optimize.term.sleep", сон)));
    if (поручение.заходы().заходы().isPresent() && партия.начало().игра().офлайн().isPresent()) {
      условия.add(
          Сообщение.из(
              поручение.заходы().открыта() ? "optimize.term.open" : "optimize.term.closed"));
    }
    поручение
        .вехи()
        .forEach(
            веха ->
                условия.add(
                    Сообщение.из("optimize.term.milestone", веха.условие(), время(веха.срок()))));
    return условия.stream().map(Выдача::пояснение).toList();
  }

  private static Object время(String текст) {
    return Числа.прочитать(текст).isPresent()
        ? Сообщение.из("optimize.term.periods", текст)
        : текст;
  }

  private Формула формула(String текст, String флаг) {
    return партия
        .начало()
        .игра()
        .область()
        .разобрать(new ТекстФормулы.Строка(Типографика.флаг(текст), Место.целиком(флаг)));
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
