package avt.mechanics.cohorts;

import avt.document.Карта;
import avt.document.Узел;
import avt.reading.Написание;

/** Puts the section's own keys in lower case wherever files or templates merge them. */
final class КлючиКогорт {
  private КлючиКогорт() {}

  static Карта строчными(Карта игра) {
    return игра.сЗначениями(
        поле ->
            поле.имя().equals("cohorts")
                ? Написание.строчными(поле.значение(), КлючиКогорт::когорты)
                : поле.значение());
  }

  private static Узел когорты(Карта.Поле поле) {
    return switch (поле.имя()) {
      case "kinds", "templates", "sums" -> Написание.каждый(поле.значение(), КлючиКогорт::часть);
      case "destruction" ->
          Написание.строчными(
              поле.значение(), своё -> Написание.строчными(своё.значение(), КлючиКогорт::часть));
      default -> поле.значение();
    };
  }

  private static Узел часть(Карта.Поле поле) {
    return switch (поле.имя()) {
      case "outcomes", "interactions", "results" ->
          Написание.каждый(поле.значение(), КлючиКогорт::часть);
      case "drift" -> Написание.строчными(поле.значение(), Карта.Поле::значение);
      default -> поле.значение();
    };
  }
}
