package avt.mechanics.events;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.Написание;
import avt.reading.ПоляСохранения;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.world.Сделка;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads the events' part of a save, which may have been edited by hand. */
record ЧтениеКалендаря(ПравилаСобытий правила, Действительность игра, Дробь сейчас) {
  /** Far more than a game can reach, and far from overflow. */
  static final long ПРЕДЕЛ_СЧЁТА = 1_000_000_000_000_000L;

  Календарь прочитать(Узел узел) {
    Карта карта = сКлючами(узел, List.of("calendar", "modifiers", "choices", "delayed"));
    var события = номера(правила.события(), событие -> событие.адрес().toString());
    var сВыбором =
        Maps.filterValues(события, номер -> правила.события().get(номер).выбор().isPresent());
    var выборы = new ArrayList<Календарь.Открытый>();
    for (Карта выбор : список(карта, "choices", "event", "deadline")) {
      выборы.add(new Календарь.Открытый(номер(выбор, "event", сВыбором), срок(выбор, "deadline")));
    }
    var календарь = new Календарь(состояния(карта, события), List.of(), выборы, List.of());
    var модификаторы = номера(правила.модификаторы(), его -> его.адрес().toString());
    for (Карта запись : список(карта, "modifiers", "modifier", "amounts", "count", "until")) {
      календарь = календарь.сНаложением(экземпляр(запись, номер(запись, "modifier", модификаторы)));
    }
    var действия = номера(игра.действия().subList(0, правила.уДействий().size()), Действие::имя);
    for (Карта запись : список(карта, "delayed", "action", "unit", "count", "due")) {
      календарь =
          календарь.сОтложенным(
              new Календарь.Отложенное(
                  номер(запись, "action", действия),
                  целое(запись, "unit", 0, ПРЕДЕЛ_СЧЁТА),
                  запись.есть("count") ? целое(запись, "count", 1, Сделка.ПРЕДЕЛ_ШТУК) : 1,
                  срок(ПоляСохранения.нужное(запись, "due"))));
    }
    return календарь;
  }

  private List<Календарь.Состояние> состояния(Карта карта, Map<String, Integer> события) {
    var состояния =
        new ArrayList<>(Collections.nCopies(события.size(), Календарь.Состояние.ЧИСТЫЙ));
    var места = new HashMap<Integer, Место>();
    for (Карта состояние :
        список(карта, "calendar", "event", "tries", "fired", "answered", "due")) {
      int номер = номер(состояние, "event", события);
      if (места.put(номер, состояние.место()) != null) {
        throw new Отказ(состояние.место(), "input.listed_twice", имя(номер));
      }
      состояния.set(
          номер,
          new Календарь.Состояние(
              правила.события().get(номер).ждётУсловия()
                  ? состояние.найти("due").map(ПоляСохранения::число)
                  : срок(состояние, "due"),
              целое(состояние, "tries", 0, ПРЕДЕЛ_СЧЁТА),
              целое(состояние, "fired", 0, ПРЕДЕЛ_СЧЁТА),
              целое(состояние, "answered", 0, ПРЕДЕЛ_СЧЁТА)));
    }
    for (int и = 0; и < состояния.size(); и++) {
      Optional<Событие.Ритм> ритм = правила.события().get(и).таймер().map(Событие.Таймер::ритм);
      Место место = места.getOrDefault(и, карта.место());
      Календарь.Состояние состояние = состояния.get(и);
      if (ритм.isEmpty() && состояние.срок().isPresent()) {
        throw new Отказ(место, "events.save.stray_timer", имя(и));
      }
      if (ритм.isPresent()
          && состояние.срок().isEmpty()
          && (ритм.get() != Событие.Ритм.ОДНАЖДЫ || состояние.попыток() == 0)) {
        throw new Отказ(место, "events.save.no_timer", имя(и));
      }
    }
    return состояния;
  }

  private String имя(int событие) {
    return правила.события().get(событие).адрес().toString();
  }

  private Календарь.Экземпляр экземпляр(Карта запись, int номер) {
    List<String> итоги =
        правила.модификаторы().get(номер).вклады().stream()
            .map(вклад -> вклад.итог().имя())
            .toList();
    Карта суммы = сКлючами(ПоляСохранения.нужное(запись, "amounts"), итоги);
    return new Календарь.Экземпляр(
        номер,
        итоги.stream()
            .map(итог -> ПоляСохранения.соЗнаком(ПоляСохранения.нужное(суммы, итог)))
            .toList(),
        срок(запись, "until"),
        целое(запись, "count", 1, ПРЕДЕЛ_СЧЁТА));
  }

  private static <Т> Map<String, Integer> номера(List<Т> список, Function<Т, String> имя) {
    return Maps.uniqueIndex(
        IntStream.range(0, список.size()).boxed().toList(), и -> имя.apply(список.get(и)));
  }

  /** A misspelt {@code until} must not pass as a permanent modifier. */
  private static Карта сКлючами(Узел узел, List<String> ключи) {
    Карта карта = узел.карта().сКлючами(ключ -> Написание.среди(ключ, ключи));
    for (Карта.Поле поле : карта.поля()) {
      if (!ключи.contains(поле.имя())) {
        throw Подсказка.неизвестно(поле.место(), "input.unknown_key", поле.имя(), ключи);
      }
    }
    return карта;
  }

  private static List<Карта> список(Карта карта, String ключ, String... ключи) {
    return ПоляСохранения.нужное(карта, ключ).элементы().stream()
        .map(узел -> сКлючами(узел, List.of(ключи)))
        .toList();
  }

  private static int номер(Карта карта, String ключ, Map<String, Integer> номера) {
    return ПоляСохранения.поИмени(ПоляСохранения.нужное(карта, ключ), номера);
  }

  private static long целое(Карта карта, String ключ, long от, long до) {
    Узел узел = ПоляСохранения.нужное(карта, ключ);
    long число = ПоляСохранения.целое(узел).вЦелое();
    if (число < от || число > до) {
      throw new Отказ(узел.место(), "events.save.range", ключ, от, до);
    }
    return число;
  }

  private Optional<Дробь> срок(Карта карта, String ключ) {
    return карта.найти(ключ).map(this::срок);
  }

  private Дробь срок(Узел узел) {
    Дробь срок = ПоляСохранения.число(узел);
    if (!срок.больше(сейчас)) {
      throw new Отказ(узел.место(), "events.save.past", срок.кратко(), сейчас.кратко());
    }
    return срок;
  }
}
