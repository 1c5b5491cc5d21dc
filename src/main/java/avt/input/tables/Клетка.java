package avt.input.tables;

import avt.document.Типографика;
import avt.message.Место;
import org.jspecify.annotations.Nullable;

/**
 * A cell as its source gives it.
 *
 * @param готова whether the text is final, as a workbook's number is
 * @param ошибка the key of the message that refuses it, unless it proves to be in a title
 */
record Клетка(Место место, String текст, boolean готова, @Nullable String ошибка) {
  static Клетка написанная(Место место, String текст) {
    return new Клетка(место, Типографика.просто(текст).strip(), false, null);
  }

  static Клетка готовая(Место место, String текст) {
    return new Клетка(место, текст, true, null);
  }

  static Клетка негодная(Место место, String текст, String ошибка) {
    return new Клетка(место, текст, true, ошибка);
  }
}
