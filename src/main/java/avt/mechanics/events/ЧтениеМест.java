package avt.mechanics.events;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Имена;
import avt.formula.Подсказка;
import avt.message.Отказ;
import avt.reading.КонтекстЧтения;
import avt.reading.Раздел;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Reads {@code scopes}, and the names that refer to things with a place. */
final class ЧтениеМест {
  private static final int ПРЕДЕЛ_МЕСТ = 1000;

  private final Map<String, List<String>> области = new LinkedHashMap<>();

  ЧтениеМест(КонтекстЧтения контекст) {
    for (Карта.Поле поле : контекст.игра().поля("scopes")) {
      var места = new LinkedHashSet<String>();
      контекст
          .ошибки()
          .проверка(() -> поле.значение().элементы().forEach(узел -> добавить(узел, места)));
      if (места.isEmpty() || места.size() > ПРЕДЕЛ_МЕСТ) {
        контекст.ошибки().добавить(поле.место(), "events.bad_scope", поле.имя(), ПРЕДЕЛ_МЕСТ);
      }
      области.put(поле.имя(), места.stream().limit(ПРЕДЕЛ_МЕСТ).toList());
    }
  }

  private static void добавить(Узел узел, Set<String> места) {
    Имена.проверить(узел.скаляр().текст(), узел.место());
    if (!места.add(узел.скаляр().текст())) {
      throw new Отказ(узел.место(), "input.listed_twice", узел.скаляр().текст());
    }
  }

  /** A name in each place of the scope that a section names, or else in none. */
  List<Адрес> адреса(String имя, Раздел раздел) {
    return раздел
        .можно("scope", this::область)
        .map(места -> места.stream().map(место -> new Адрес(имя, Optional.of(место))).toList())
        .orElse(List.of(new Адрес(имя, Optional.empty())));
  }

  List<String> область(Узел узел) {
    return Подсказка.найти(области, узел.скаляр().текст(), узел.место(), "events.unknown_scope");
  }

  /**
   * The positions that a name refers to. A bare name means the one in the referrer's own place, or
   * if there is none, those in every place.
   */
  static List<Integer> найти(
      Скаляр имя, Optional<String> здесь, List<Адрес> среди, String ключОшибки) {
    String текст = имя.текст().replace(" (", "(");
    List<Predicate<Адрес>> пробы =
        List.of(
            адрес -> адрес.equals(new Адрес(текст, здесь)),
            адрес -> адрес.имя().equals(текст),
            адрес -> адрес.toString().equals(текст));
    for (Predicate<Адрес> проба : пробы) {
      List<Integer> номера =
          IntStream.range(0, среди.size()).filter(и -> проба.test(среди.get(и))).boxed().toList();
      if (!номера.isEmpty()) {
        return номера;
      }
    }
    throw Подсказка.неизвестно(
        имя.место(),
        ключОшибки,
        текст,
        среди.stream()
            .map(адрес -> текст.contains("(") ? адрес.toString() : адрес.имя())
            .distinct()
            .toList());
  }
}
