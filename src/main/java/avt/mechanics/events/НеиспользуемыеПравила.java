package avt.mechanics.events;

import avt.message.Ошибка;
import avt.message.Сообщение;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Finds the events that nothing sets off and the modifiers that nothing adds. */
final class НеиспользуемыеПравила {
  private НеиспользуемыеПравила() {}

  /** A name counts as used if any of its places is. Every action is taken to be possible. */
  static List<Ошибка> найти(ПравилаСобытий правила) {
    var очередь = new ArrayDeque<>(правила.уДействий());
    var события = new HashSet<Адрес>();
    Consumer<Событие> случиться =
        событие -> {
          if (события.add(событие.адрес())) {
            событие.эффекты().forEach(очередь::add);
          }
        };
    правила.события().stream().filter(событие -> событие.таймер().isPresent()).forEach(случиться);
    var наложены = new HashSet<String>();
    while (!очередь.isEmpty()) {
      Эффект эффект = очередь.remove();
      эффект.вызывает().stream().map(правила.события()::get).forEach(случиться);
      for (Эффект.Наложение наложение : эффект.накладывает()) {
        наложены.add(правила.модификаторы().get(наложение.модификатор()).адрес().имя());
      }
    }
    var случаются = события.stream().map(Адрес::имя).collect(Collectors.toCollection(HashSet::new));
    var найдено = new ArrayList<Ошибка>();
    for (Модификатор модификатор : правила.модификаторы()) {
      String имя = модификатор.адрес().имя();
      if (наложены.add(имя)) {
        найдено.add(new Ошибка(модификатор.где(), Сообщение.из("events.never_added", имя)));
      }
    }
    for (Событие событие : правила.события()) {
      String имя = событие.адрес().имя();
      if (случаются.add(имя)) {
        найдено.add(new Ошибка(событие.где(), Сообщение.из("events.never_fired", имя)));
      }
    }
    return найдено;
  }
}
