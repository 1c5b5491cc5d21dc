package avt.mechanics.events;

import avt.document.Карта;
import avt.document.Узел;
import avt.formula.Выражение;
import avt.formula.Дробь;
import avt.formula.Имена;
import avt.formula.Операция;
import avt.formula.Переменная;
import avt.formula.Подсказка;
import avt.formula.Формула;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.КонтекстЧтения;
import avt.reading.Написание;
import avt.reading.Раздел;
import com.google.common.collect.BiMap;
import com.google.common.collect.ImmutableBiMap;
import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Reads {@code modifier_types} and {@code modifiers}. */
final class ЧтениеМодификаторов {
  private static final BiMap<String, Модификатор.Вид> ВИДЫ =
      ImmutableBiMap.of(
          "add",
          Модификатор.Вид.СЛАГАЕМОЕ,
          "multiply",
          Модификатор.Вид.МНОЖИТЕЛЬ,
          "switch",
          Модификатор.Вид.КЛЮЧ);

  private final КонтекстЧтения контекст;
  private final ЧтениеМест области;
  private final Map<Адрес, Переменная> типы = new LinkedHashMap<>();
  final Map<Переменная, Модификатор.Вид> итоги = new LinkedHashMap<>();
  final List<Модификатор> модификаторы = new ArrayList<>();

  /** Offers every total to formulas. */
  ЧтениеМодификаторов(КонтекстЧтения контекст, ЧтениеМест места) {
    this.контекст = контекст;
    области = места;
    контекст
        .игра()
        .поля("modifier_types")
        .forEach(поле -> контекст.ошибки().проверка(() -> тип(поле, места)));
  }

  static String слово(Модификатор.Вид вид) {
    return Objects.requireNonNull(ВИДЫ.inverse().get(вид));
  }

  private void тип(Карта.Поле поле, ЧтениеМест места) {
    Имена.проверить(поле.имя(), поле.место());
    if (поле.имя().equalsIgnoreCase("requires")) {
      throw new Отказ(поле.место(), "events.reserved_type");
    }
    List<Адрес> адреса = List.of(new Адрес(поле.имя(), Optional.empty()));
    Optional<Модификатор.Вид> вид;
    if (поле.значение() instanceof Карта) {
      var раздел = new Раздел(поле.значение(), List.of("kind", "scope"), контекст.ошибки());
      вид = раздел.нужно("kind", ЧтениеМодификаторов::вид);
      адреса = места.адреса(поле.имя(), раздел);
    } else {
      вид = контекст.ошибки().попытка(() -> вид(поле.значение()));
    }
    for (Адрес адрес : адреса) {
      Переменная итог =
          контекст.предложить(адрес.имя(), адрес.место().stream().toList(), поле.место());
      типы.put(адрес, итог);
      итоги.put(итог, вид.orElse(Модификатор.Вид.СЛАГАЕМОЕ));
    }
  }

  private static Модификатор.Вид вид(Узел узел) {
    Модификатор.Вид вид = ВИДЫ.get(Написание.среди(узел.скаляр().текст(), ВИДЫ.keySet()));
    if (вид == null) {
      throw Подсказка.неизвестно(
          узел.место(), "events.unknown_kind", узел.скаляр().текст(), ВИДЫ.keySet());
    }
    return вид;
  }

  /**
   * A modifier exists in each place of its {@code scope}, or else of the first scoped type that it
   * feeds.
   */
  void прочитать() {
    for (Карта.Поле поле : контекст.игра().поля("modifiers")) {
      List<Карта.Поле> части =
          контекст.ошибки().попытка(() -> поле.значение().карта().поля()).orElse(List.of());
      List<Optional<String>> места =
          части.stream()
              .map(
                  часть ->
                      типы.keySet().stream()
                          .filter(
                              адрес -> адрес.имя().equals(часть.имя()) && адрес.место().isPresent())
                          .map(Адрес::место)
                          .toList())
              .filter(свои -> !свои.isEmpty())
              .findFirst()
              .orElse(List.of(Optional.empty()));
      for (Карта.Поле часть : части) {
        if (этоОбласть(часть)) {
          места =
              контекст
                  .ошибки()
                  .попытка(() -> Lists.transform(области.область(часть.значение()), Optional::of))
                  .orElse(места);
        }
      }
      for (Optional<String> место : места) {
        модификаторы.add(
            контекст
                .формулы()
                .область()
                .вМесте(
                    место.orElse(null),
                    () -> модификатор(new Адрес(поле.имя(), место), поле.место(), части)));
      }
    }
    for (Модификатор модификатор : модификаторы) {
      for (Модификатор.Вклад вклад : модификатор.вклады()) {
        if (модификатор.условие().isPresent()
            && опоры(модификатор.условие().get().читает()).contains(вклад.итог())) {
          контекст
              .ошибки()
              .добавить(
                  модификатор.условие().get().место(),
                  "events.feeds_itself",
                  модификатор.адрес().имя(),
                  вклад.итог().имя());
        }
      }
    }
  }

  private Модификатор модификатор(Адрес адрес, Место где, List<Карта.Поле> части) {
    var вклады = new ArrayList<Модификатор.Вклад>();
    Optional<Формула> условие = Optional.empty();
    List<Адрес> известные = List.copyOf(типы.keySet());
    for (Карта.Поле часть : части) {
      if (этоОбласть(часть)) {
        continue;
      }
      if (часть.имя().equalsIgnoreCase("requires")) {
        условие =
            контекст
                .ошибки()
                .попытка(() -> истинность(контекст.формулы().формула(часть.значение())));
        continue;
      }
      контекст
          .ошибки()
          .проверка(
              () -> {
                List<Integer> номера =
                    ЧтениеМест.найти(часть.ключ(), адрес.место(), известные, "events.unknown_type");
                Формула сколько =
                    контекст
                        .формулы()
                        .область()
                        .сЖребием(
                            адрес + "." + часть.имя(),
                            () -> контекст.формулы().формула(часть.значение()));
                for (int номер : номера) {
                  Переменная итог = Objects.requireNonNull(типы.get(известные.get(номер)));
                  if (вклады.stream().anyMatch(вклад -> вклад.итог().equals(итог))) {
                    throw new Отказ(часть.место(), "input.listed_twice", итог.имя());
                  }
                  вклады.add(new Модификатор.Вклад(итог, сколько));
                }
              });
    }
    return new Модификатор(адрес, где, вклады, условие);
  }

  private boolean этоОбласть(Карта.Поле часть) {
    return часть.имя().equalsIgnoreCase("scope")
        && типы.keySet().stream().noneMatch(тип -> тип.имя().equals(часть.имя()));
  }

  /** As 1 or 0, so that a stretch ends only when the condition flips. */
  private static Формула истинность(Формула условие) {
    return new Формула(
        условие.текст(),
        условие.место(),
        new Выражение.Применение(
            Операция.НЕ_РАВНО, условие.выражение(), new Выражение.Число(Дробь.НОЛЬ)));
  }

  /** Some variables, and all that the conditions behind the totals among them read. */
  Set<Переменная> опоры(List<Переменная> переменные) {
    var найденные = new LinkedHashSet<Переменная>();
    var очередь = new ArrayDeque<>(переменные);
    while (!очередь.isEmpty()) {
      Переменная переменная = очередь.remove();
      if (найденные.add(переменная) && итоги.containsKey(переменная)) {
        модификаторы.stream()
            .filter(
                модификатор ->
                    модификатор.вклады().stream()
                        .anyMatch(вклад -> вклад.итог().equals(переменная)))
            .forEach(
                модификатор ->
                    модификатор.условие().ifPresent(условие -> очередь.addAll(условие.читает())));
      }
    }
    return найденные;
  }
}
