package avt.mechanics.events;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Формула;
import avt.reading.КонтекстЧтения;
import avt.reading.Раздел;
import avt.rules.Часы;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Reads the keys of an effect. */
record ЧтениеЭффектов(
    КонтекстЧтения контекст, Часы часы, List<Адрес> модификаторы, List<Адрес> события) {
  static final List<String> КЛЮЧИ = List.of("gain", "set", "add", "fire", "do");

  /** {@code владелец} keys the effect's draws. */
  Эффект эффект(Раздел раздел, String владелец, Optional<String> здесь) {
    return контекст
        .формулы()
        .область()
        .сЖребием(
            владелец,
            () ->
                new Эффект(
                    раздел.суммы("set", контекст.формулы()),
                    раздел.суммы("gain", контекст.формулы()),
                    раздел.можно("add", узел -> наложения(узел, здесь)).orElse(List.of()),
                    раздел.можно("fire", узел -> вызовы(узел, здесь)).orElse(List.of()),
                    раздел.список("do", контекст.формулы()::действие)));
  }

  /** An action's {@code add} and {@code fire}; its other keys are the core's. */
  Эффект действия(Карта.Поле действие) {
    if (!(действие.значение() instanceof Карта карта)) {
      return Эффект.НИКАКОЙ;
    }
    return new Эффект(
        List.of(),
        List.of(),
        карта
            .найти("add")
            .flatMap(
                узел ->
                    контекст
                        .ошибки()
                        .попытка(
                            () ->
                                контекст
                                    .формулы()
                                    .область()
                                    .сЖребием("", () -> наложения(узел, Optional.empty()))))
            .orElse(List.of()),
        карта
            .найти("fire")
            .flatMap(узел -> контекст.ошибки().попытка(() -> вызовы(узел, Optional.empty())))
            .orElse(List.of()),
        List.of());
  }

  /**
   * A map gives each modifier's length; a list, or the word {@code forever}, makes it permanent.
   */
  private List<Эффект.Наложение> наложения(Узел узел, Optional<String> здесь) {
    var наложения = new ArrayList<Эффект.Наложение>();
    BiConsumer<Скаляр, Optional<Формула>> добавить =
        (имя, срок) ->
            ЧтениеМест.найти(имя, здесь, модификаторы, "events.unknown_modifier")
                .forEach(номер -> наложения.add(new Эффект.Наложение(номер, срок)));
    if (узел instanceof Карта карта) {
      for (Карта.Поле поле : карта.поля()) {
        boolean навсегда =
            поле.значение().пуст()
                || List.of("forever", "permanent")
                    .contains(поле.значение().скаляр().текст().toLowerCase(Locale.ROOT));
        добавить.accept(
            поле.ключ(), навсегда ? Optional.empty() : Optional.of(время(поле.значение(), "add")));
      }
    } else {
      узел.элементы().forEach(имя -> добавить.accept(имя.скаляр(), Optional.empty()));
    }
    return наложения;
  }

  private List<Integer> вызовы(Узел узел, Optional<String> здесь) {
    return узел.элементы().stream()
        .flatMap(
            имя -> ЧтениеМест.найти(имя.скаляр(), здесь, события, "events.unknown_event").stream())
        .toList();
  }

  /** A formula in periods, or a real time such as {@code 6h}. */
  Формула время(Узел узел, String ключ) {
    return контекст.формулы().время(узел, ключ, часы);
  }
}
