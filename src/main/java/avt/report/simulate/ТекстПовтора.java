package avt.report.simulate;

import avt.report.kit.Слова;
import avt.report.kit.Таблица;
import avt.report.kit.ФорматИгры;
import avt.report.orders.ТекстЗаказов;
import avt.Повтор;
import java.util.Optional;

/** Whether a plan is legal, and the world that it reaches. */
public record ТекстПовтора(Повтор повтор, Слова слова) {
  public String написать(boolean целиком) {
    var формат = new ФорматИгры(повтор.паспорт(), слова);
    var лист = формат.лист();
    var итог = повтор.итог();
    var хроника = new ОтчётХроники(повтор.хроника(), формат);

    if (!повтор.распорядок().строки().isEmpty()) {
      ТекстЗаказов.написать(лист, формат, повтор.распорядок(), целиком);
      лист.пропуск();
    }
    лист.абзац(вывод(формат));
    if (повтор.нарушение().isPresent()) {
      var нарушение = повтор.нарушение().orElseThrow();
      нарушение.причины().forEach(причина -> лист.абзац("  - ", слова.пояснение(причина)));
      лист.абзац(
          "  - ",
          нарушение
              .доступноВ()
              .map(
                  время ->
                      слова.текст(
                          "report.replay.when",
                          слова.пояснение(нарушение.когда()),
                          формат.срок(время.subtract(итог.время()))))
              .orElseGet(() -> слова.пояснение(нарушение.когда())));
      лист.пропуск().строка(слова.текст("report.replay.before"));
    } else {
      финиш(формат).ifPresent(лист::абзац);
      повтор
          .финиш()
          .filter(финиш -> !финиш.equals(итог))
          .ifPresent(финиш -> формат.мир(финиш, лист));
      лист.пропуск()
          .строка(
              слова.текст(
                  финиш(формат).isPresent() ? "report.replay.after_step" : "report.replay.after"));
    }
    var таблица = new Таблица("<>");
    хроника
        .прочие(итог.состояние())
        .forEach((имя, значение) -> таблица.строка(формат.надпись(имя), слова.число(значение)));
    таблица.на(лист);
    повтор
        .тупик()
        .ifPresent(
            тупик -> лист.пропуск().абзац(слова.текст("deadend.note", слова.пояснение(тупик))));
    хроника.вступление(лист, целиком);
    return лист.toString();
  }

  /** The verdict, in a sentence. */
  String вывод(ФорматИгры формат) {
    String момент = формат.момент(повтор.итог().время());
    return повтор
        .нарушение()
        .map(
            нарушение ->
                слова.текст(
                    "report.replay.illegal",
                    нарушение.номер(),
                    формат.надпись(нарушение.действие()),
                    слова.число(нарушение.единиц()),
                    момент))
        .orElseGet(
            () ->
                слова.текст(
                    "report.replay.legal",
                    слова.счёт("step", повтор.итог().план().size()),
                    момент));
  }

  /** When the plan meets its condition or has its last delivery, if that is news. */
  Optional<String> финиш(ФорматИгры формат) {
    Optional<String> момент = повтор.финиш().map(финиш -> формат.момент(финиш.время()));
    return повтор
        .цель()
        .map(
            цель ->
                слова.текст(
                    момент.isPresent() ? "report.replay.reaches" : "report.replay.misses",
                    цель,
                    момент.orElse("")))
        .or(
            () ->
                момент
                    .filter(любой -> !повтор.финиш().equals(Optional.of(повтор.итог())))
                    .map(его -> слова.текст("report.replay.finishes", его)));
  }
}
