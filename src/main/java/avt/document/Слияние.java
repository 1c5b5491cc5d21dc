package avt.document;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** YAML's merge key: {@code <<: *base} or {@code <<: [*first, *second]}. */
final class Слияние {
  private static final String КЛЮЧ = "<<";

  private Слияние() {}

  /**
   * A map's fields, with the merged ones in place of the key. Its own win, then those of the
   * earlier base. A {@code <<} in quotes, or with anything but maps under it, is an ordinary key.
   */
  static Collection<Карта.Поле> раскрыть(Map<String, Карта.Поле> свои) {
    Карта.Поле слияние = свои.get(КЛЮЧ);
    if (слияние == null || !слияние.ключ().простой) {
      return свои.values();
    }
    List<Узел> основы =
        слияние.значение() instanceof Список список ? список.узлы() : List.of(слияние.значение());
    if (основы.isEmpty() || !основы.stream().allMatch(Карта.class::isInstance)) {
      return свои.values();
    }
    var все = new LinkedHashMap<String, Карта.Поле>();
    for (Карта.Поле поле : свои.values()) {
      if (поле.имя().equals(КЛЮЧ)) {
        основы.forEach(
            основа -> основа.карта().поля().forEach(её -> все.putIfAbsent(её.имя(), её)));
      } else {
        все.put(поле.имя(), поле);
      }
    }
    return все.values();
  }
}
