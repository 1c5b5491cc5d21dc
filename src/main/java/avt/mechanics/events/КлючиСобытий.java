package avt.mechanics.events;

import avt.document.Карта;
import avt.document.Узел;
import avt.reading.Написание;
import java.util.List;

/** Puts the mechanic's own keys in lower case, and leaves the user's names as they are. */
final class КлючиСобытий {
  private КлючиСобытий() {}

  static Карта строчными(Карта игра) {
    return игра.сЗначениями(
        поле ->
            switch (поле.имя()) {
              case "events" -> Написание.каждый(поле.значение(), КлючиСобытий::вСобытии);
              case "modifier_types" -> Написание.каждый(поле.значение(), Карта.Поле::значение);
              case "modifiers" ->
                  поле.значение() instanceof Карта все
                      ? все.сЗначениями(КлючиСобытий::модификатор)
                      : поле.значение();
              default -> поле.значение();
            });
  }

  private static Узел вСобытии(Карта.Поле поле) {
    return switch (поле.имя()) {
      case "options" -> Написание.каждый(поле.значение(), Карта.Поле::значение);
      case "after" -> Написание.строчными(поле.значение(), Карта.Поле::значение);
      default -> поле.значение();
    };
  }

  private static Узел модификатор(Карта.Поле поле) {
    return поле.значение() instanceof Карта карта
        ? карта.сКлючами(ключ -> Написание.среди(ключ, List.of("requires")))
        : поле.значение();
  }
}
