package avt.mechanics.cohorts;

import avt.document.Карта;
import avt.document.Узел;
import java.util.function.Function;

/** Puts the section's own keys in lower case wherever files or templates merge them. */
final class Ключи {
  private Ключи() {}

  static Карта строчными(Карта игра) {
    return игра.сЗначениями(
        поле ->
            поле.имя().equals("cohorts")
                ? раздел(поле.значение(), Ключи::когорты)
                : поле.значение());
  }

  private static Узел когорты(Карта.Поле поле) {
    return switch (поле.имя()) {
      case "kinds", "templates", "sums" -> каждый(поле.значение(), Ключи::часть);
      case "destruction" -> раздел(поле.значение(), своё -> раздел(своё.значение(), Ключи::часть));
      default -> поле.значение();
    };
  }

  private static Узел часть(Карта.Поле поле) {
    return switch (поле.имя()) {
      case "outcomes", "interactions", "results" -> каждый(поле.значение(), Ключи::часть);
      case "drift" -> раздел(поле.значение(), Карта.Поле::значение);
      default -> поле.значение();
    };
  }

  /** A map of the format's keys. */
  private static Узел раздел(Узел узел, Function<Карта.Поле, Узел> внутри) {
    return узел instanceof Карта карта ? карта.строчными().сЗначениями(внутри) : узел;
  }

  /** Such maps, under the game's names. */
  private static Узел каждый(Узел узел, Function<Карта.Поле, Узел> внутри) {
    return узел instanceof Карта карта
        ? карта.сЗначениями(поле -> раздел(поле.значение(), внутри))
        : узел;
  }
}
