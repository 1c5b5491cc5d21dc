package avt.web;

import avt.report.kit.ФорматИгры;
import avt.Исходник;
import avt.Модель;
import com.google.common.collect.Streams;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What the page's forms need to know of a game. It is read off the game written out in full. */
final class ОписаниеИгры {
  private ОписаниеИгры() {}

  static Map<String, Object> из(Обращение обращение) throws IOException {
    ФайлПапки открытый = ФайлПапки.прочитать(обращение.папка(), обращение.имя());
    Модель модель = обращение.модель(открытый);
    var формат = new ФорматИгры(модель.паспорт(), обращение.слова());
    var игра = new Поля(модель.развернуть());
    var действия = new ArrayList<Map<String, String>>();
    var валюты = new LinkedHashSet<Object>();
    for (String имя : модель.паспорт().действия()) {
      Поля действие = игра.объект("actions").объект(имя);
      валюты.addAll(действие.объект("cost").значения().keySet());
      String очередь =
          действие.объект("uses").значения().keySet().stream()
              .findFirst()
              .map(оно -> формат.надпись(оно.toString()))
              .orElse("");
      действия.add(Map.of("name", имя, "label", формат.надпись(имя), "queue", очередь));
    }
    return Map.of(
        "quantities",
        модель.паспорт().величины(),
        "currencies",
        валюты,
        "actions",
        действия,
        "study",
        открытый.вид() == ВидФайла.ИССЛЕДОВАНИЕ,
        "stamp",
        КешМодели.отпечаток(модель),
        "dated",
        модель.паспорт().сДатой(),
        "start",
        числа(игра.объект("start"), формат),
        "define",
        числа(игра.объект("define"), формат));
  }

  /** The names that an editor can offer. */
  static List<String> имена(Модель модель) {
    Stream<String> определения =
        new Поля(модель.развернуть())
            .объект("define").значения().keySet().stream()
                .map(ключ -> ключ.toString().replaceFirst("\\(.*", ""));
    return Streams.concat(
            модель.паспорт().величины().stream(),
            модель.паспорт().действия().stream(),
            определения,
            Исходник.словаФормул().stream())
        .distinct()
        .toList();
  }

  /** The entries of a section that are plain numbers. */
  private static List<Map<String, String>> числа(Поля раздел, ФорматИгры формат) {
    return раздел.значения().entrySet().stream()
        .map(пара -> Map.entry(String.valueOf(пара.getKey()), String.valueOf(пара.getValue())))
        .filter(пара -> пара.getValue().matches("-?\\d[\\d_.eE+]*"))
        .map(пара -> значение(формат, пара.getKey(), пара.getValue().replace("_", "")))
        .toList();
  }

  /** A number that the page lets the user change. */
  static Map<String, String> значение(ФорматИгры формат, String имя, String число) {
    return Map.of("name", имя, "label", формат.надпись(имя), "value", число);
  }
}
