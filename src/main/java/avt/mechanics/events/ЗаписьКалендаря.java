package avt.mechanics.events;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.reading.Сохранённое;
import avt.rules.Действительность;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The events' part of a save. */
record ЗаписьКалендаря(Свод свод, Действительность игра) {
  Object дерево(Календарь календарь) {
    var листы = new ArrayList<Object>();
    for (int и = 0; и < календарь.листы().size(); и++) {
      Календарь.Лист лист = календарь.листы().get(и);
      листы.add(
          сВременем(
              ImmutableMap.of(
                  "event",
                  событие(и),
                  "tries",
                  Дробь.из(лист.попыток()),
                  "fired",
                  Дробь.из(лист.случилось()),
                  "answered",
                  Дробь.из(лист.ответов())),
              "due",
              лист.срок()));
    }
    return ImmutableMap.of(
        "calendar", листы,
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
                            "due",
                            отложенное.срок()))
                .toList());
  }

  private Map<String, Дробь> суммы(Календарь.Экземпляр экземпляр) { return свод.модификаторы().get(экземпляр.модификатор()).поИтогам(экземпляр.суммы());
  }

  private static Map<String, Object> сВременем(
      Map<String, Object> поля, String ключ, Optional<Дробь> время) {
    var все = new LinkedHashMap<>(поля);
    время.ifPresent(есть -> все.put(ключ, есть));
    return все;
  }

  private String событие(int номер) {
    return свод.события().get(номер).адрес().toString();
  }

  private String модификатор(int номер) {
    return свод.модификаторы().get(номер).адрес().toString();
  }

  private String действие(int номер) {
    return игра.действия().get(номер).имя();
  }

  Календарь прочитать(Карта карта) {
    var события = номера(свод.события().size(), this::событие);
    var сТаймером =
        Maps.filterValues(события, номер -> свод.события().get(номер).таймер().isPresent());
    var сВыбором =
        Maps.filterValues(события, номер -> свод.события().get(номер).выбор().isPresent());
    var модификаторы = номера(свод.модификаторы().size(), this::модификатор);
    var действия = номера(свод.уДействий().size(), this::действие);
    var листы = new ArrayList<>(Collections.nCopies(события.size(), Календарь.Лист.ЧИСТЫЙ));
    for (Карта лист : список(карта, "calendar")) {
      листы.set(
          номер(лист, "event", лист.есть("due") ? сТаймером : события),
          new Календарь.Лист(
              время(лист, "due"),
              целое(лист, "tries"),
              целое(лист, "fired"),
              целое(лист, "answered")));
    }
    return new Календарь(
        листы,
        список(карта, "modifiers").stream()
            .map(запись -> экземпляр(запись, номер(запись, "modifier", модификаторы))).sorted(Календарь.Экземпляр.ПОРЯДОК).toList(),
        список(карта, "choices").stream()
            .map(
                запись ->
                    new Календарь.Открытый(
                        номер(запись, "event", сВыбором), время(запись, "deadline")))
            .toList(),
        список(карта, "delayed").stream()
            .map(
                запись ->
                    new Календарь.Отложенное(
                        номер(запись, "action", действия),
                        целое(запись, "unit"),
                        Сохранённое.число(Сохранённое.нужное(запись, "due")))).sorted(Календарь.Отложенное.ПОРЯДОК).toList());
  }

  private Календарь.Экземпляр экземпляр(Карта запись, int номер) {
    Карта суммы = Сохранённое.нужное(запись, "amounts").карта();
    return new Календарь.Экземпляр(
        номер,
        свод.модификаторы().get(номер).вклады().stream()
            .map(вклад -> Сохранённое.соЗнаком(Сохранённое.нужное(суммы, вклад.итог().имя())))
            .toList(),
        время(запись, "until"),
        целое(запись, "count"));
  }

  private static Map<String, Integer> номера(int сколько, IntFunction<String> имя) {
    return Maps.uniqueIndex(IntStream.range(0, сколько).boxed().toList(), имя::apply);
  }

  private static List<Карта> список(Карта карта, String ключ) {
    return Сохранённое.нужное(карта, ключ).элементы().stream().map(Узел::карта).toList();
  }

  private static int номер(Карта карта, String ключ, Map<String, Integer> номера) {
    return Сохранённое.поИмени(Сохранённое.нужное(карта, ключ), номера);
  }

  private static long целое(Карта карта, String ключ) {
    return Сохранённое.целое(Сохранённое.нужное(карта, ключ)).вЦелое();
  }

  private static Optional<Дробь> время(Карта карта, String ключ) {
    return карта.найти(ключ).map(Сохранённое::число);
  }
}
