package avt.mechanics.events;

import avt.document.Карта;
import avt.document.Узел;
import avt.reading.Написание;
import java.util.List;
import java.util.function.UnaryOperator;

/** Puts the mechanic's own keys in lower case, and leaves the user's names as they are. */
final class Ключи {
  private Ключи() {}

  static Карта строчными(Карта игра) {
    return игра.сЗначениями(
        поле ->
            switch (поле.имя()) {
              case "events" -> каждая(поле.значение(), Ключи::событие);
              case "modifier_types" -> каждая(поле.значение(), Карта::строчными);
              case "modifiers" -> каждая(поле.значение(), Ключи::модификатор);
              default -> поле.значение();
            });
  }

  private static Карта событие(Карта событие) {
    return событие
        .строчными()
        .сЗначениями(
            поле ->
                switch (поле.имя()) {
                  case "options" -> каждая(поле.значение(), Карта::строчными);
                  case "after" -> еслиКарта(поле.значение(), Карта::строчными);
                  default -> поле.значение();
                });
  }

  private static Карта модификатор(Карта модификатор) {
    return модификатор.сКлючами(ключ -> Написание.среди(ключ, List.of("requires")));
  }

  private static Узел каждая(Узел записи, UnaryOperator<Карта> правка) {
    return еслиКарта(
        записи, карта -> карта.сЗначениями(поле -> еслиКарта(поле.значение(), правка)));
  }

  private static Узел еслиКарта(Узел узел, UnaryOperator<Карта> правка) {
    return узел instanceof Карта карта ? правка.apply(карта) : узел;
  }
}
