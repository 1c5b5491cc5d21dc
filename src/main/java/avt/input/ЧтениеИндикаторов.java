package avt.input;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.rules.Индикатор;
import avt.rules.Надпись;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads a game's {@code indicators}. */
record ЧтениеИндикаторов(ЧтениеФормул формулы, СборщикОшибок ошибки) {
  private static final Pattern ЦВЕТ = Pattern.compile("#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?");

  List<Индикатор> прочитать(Раздел игра) {
    return ошибки.каждый(игра.поля("indicators"), this::индикатор);
  }

  private Индикатор индикатор(Карта.Поле поле) {
    ЧтениеНадписей.проверитьИмя(поле);
    var раздел =
        new Раздел(
            поле.значение(), List.of("title", "value", "position", "scales", "bands"), ошибки);
    var обычная =
        new Индикатор.Шкала(
            всегда(раздел),
            раздел.можно("title", this::надпись).orElse(Надпись.ПУСТАЯ),
            раздел.можно("position", формулы::формула));
    var шкалы = new ArrayList<>(раздел.список("scales", узел -> шкала(узел, обычная)));
    шкалы.add(обычная);
    return new Индикатор(
        поле.имя(), формула(раздел, "value"), шкалы, раздел.список("bands", this::полоса));
  }

  private Индикатор.Шкала шкала(Узел узел, Индикатор.Шкала обычная) {
    var раздел = new Раздел(узел, List.of("when", "title", "position"), ошибки);
    return new Индикатор.Шкала(
        формула(раздел, "when"),
        раздел.можно("title", this::надпись).orElse(обычная.заголовок()),
        раздел.можно("position", формулы::формула).or(обычная::положение));
  }

  private Индикатор.Полоса полоса(Узел узел) {
    var раздел = new Раздел(узел, List.of("when", "label", "colour"), ошибки);
    return new Индикатор.Полоса(
        раздел.можно("when", формулы::формула).orElse(всегда(раздел)),
        раздел.нужно("label", this::надпись).orElse(Надпись.ПУСТАЯ),
        раздел.можно("colour", ЧтениеИндикаторов::цвет));
  }

  private Формула формула(Раздел раздел, String ключ) {
    return раздел.нужно(ключ, формулы::формула).orElse(всегда(раздел));
  }

  private static Формула всегда(Раздел раздел) {
    return Формула.число(Дробь.ОДИН, раздел.место());
  }

  private Надпись надпись(Узел узел) {
    Надпись надпись = new ЧтениеНадписей(ошибки).надпись(узел);
    if (узел.пуст()) {
      throw new Отказ(узел.место(), "indicator.no_text");
    }
    return надпись;
  }

  /** A colour goes into a page's markup, so nothing but digits may pass. */
  private static String цвет(Узел узел) {
    String текст = узел.пуст() ? "" : узел.скаляр().текст();
    if (!ЦВЕТ.matcher(текст).matches()) {
      throw new Отказ(узел.место(), "indicator.bad_colour");
    }
    return текст.toUpperCase(Locale.ROOT);
  }
}
