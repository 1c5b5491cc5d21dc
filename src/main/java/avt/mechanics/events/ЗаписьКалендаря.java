package avt.mechanics.events;

import avt.formula.Дробь;
import avt.rules.Действительность;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Writes the events' part of a save. */
record ЗаписьКалендаря(ПравилаСобытий правила, Действительность игра) {
  Object дерево(Календарь календарь) {
    var состояния = new ArrayList<Object>();
    for (int и = 0; и < календарь.состояния().size(); и++) {
      Календарь.Состояние состояние = календарь.состояния().get(и);
      состояния.add(
          сВременем(
              ImmutableMap.of(
                  "event",
                  событие(и),
                  "tries",
                  Дробь.из(состояние.попыток()),
                  "fired",
                  Дробь.из(состояние.случилось()),
                  "answered",
                  Дробь.из(состояние.ответов())),
              "due",
              состояние.срок()));
    }
    return ImmutableMap.of(
        "calendar", состояния,
        "modifiers",
            календарь.экземпляры().stream()
                .map(
                    экземпляр ->
                        сВременем(
                            ImmutableMap.of(
                                "modifier",
                                модификатор(экземпляр.модификатор()),
                                "amounts",
                                суммы(экземпляр),
                                "count",
                                Дробь.из(экземпляр.штук())),
                            "until",
                            экземпляр.конец()))
                .toList(),
        "choices",
            календарь.выборы().stream()
                .map(
                    выбор ->
                        сВременем(
                            Map.of("event", событие(выбор.событие())), "deadline", выбор.срок()))
                .toList(),
        "delayed",
            календарь.отложенные().stream()
                .map(
                    отложенное ->
                        ImmutableMap.of(
                            "action",
                            действие(отложенное.действие()),
                            "unit",
                            Дробь.из(отложенное.случай()),
                            "count",
                            Дробь.из(отложенное.штук()),
                            "due",
                            отложенное.срок()))
                .toList());
  }

  private Map<String, Дробь> суммы(Календарь.Экземпляр экземпляр) {
    return правила.модификаторы().get(экземпляр.модификатор()).поИтогам(экземпляр.суммы());
  }

  private static Map<String, Object> сВременем(
      Map<String, Object> поля, String ключ, Optional<Дробь> время) {
    var все = new LinkedHashMap<>(поля);
    время.ifPresent(есть -> все.put(ключ, есть));
    return все;
  }

  private String событие(int номер) {
    return правила.события().get(номер).адрес().toString();
  }

  private String модификатор(int номер) {
    return правила.модификаторы().get(номер).адрес().toString();
  }

  private String действие(int номер) {
    return игра.действия().get(номер).имя();
  }
}
