package avt.input;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Подсказка;
import avt.message.Отказ;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.rules.Надпись;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads {@code title}, {@code labels} and the wording of hypotheses: text, or text by language. */
record ЧтениеНадписей(СборщикОшибок ошибки) {
  private static final List<String> ЯЗЫКИ = List.of("en", "ru");

  Надпись надпись(Узел узел) {
    if (узел.пуст()) {
      return Надпись.ПУСТАЯ;
    }
    if (!(узел instanceof Карта)) {
      return new Надпись(Map.of("en", текст(узел)));
    }
    var раздел = new Раздел(узел, ЯЗЫКИ, ошибки);
    var поЯзыкам = new HashMap<String, String>();
    for (String язык : ЯЗЫКИ) {
      раздел.можно(язык, ЧтениеНадписей::текст).ifPresent(текст -> поЯзыкам.put(язык, текст));
    }
    return new Надпись(поЯзыкам);
  }

  Map<String, Надпись> надписи(List<Карта.Поле> поля) {
    var надписи = new LinkedHashMap<String, Надпись>();
    for (Карта.Поле поле : поля) {
      if (поле.значение().пуст()) {
        ошибки.добавить(поле.место(), "input.empty_label", Подсказка.цитата(поле.имя()));
      } else {
        ошибки.проверка(() -> надписи.put(поле.имя(), надпись(поле.значение())));
      }
    }
    return надписи;
  }

  /** Refuses the name of an action, a goal or a scenario that could not be shown on one line. */
  static void проверитьИмя(Карта.Поле поле) {
    boolean годится = !поле.имя().isBlank();
    for (int и = 0; и < поле.имя().length(); и++) {
      годится &= !Character.isISOControl(поле.имя().charAt(и));
    }
    if (!годится) {
      throw new Отказ(поле.место(), "input.blank_name");
    }
  }

  private static String текст(Узел узел) {
    return узел.скаляр().дословно().strip();
  }
}
