package avt.mechanics.events;

import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.world.Влияние;
import com.google.common.collect.ImmutableMap;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A game's events and modifiers, as read.
 *
 * @param итоги the kind of each total
 * @param уДействий the effects of the game's own actions, by position
 */
record ПравилаСобытий(
    Map<Переменная, Модификатор.Вид> итоги,
    List<Модификатор> модификаторы,
    List<Событие> события,
    List<Эффект> уДействий) {
  ПравилаСобытий {
    итоги = ImmutableMap.copyOf(итоги);
    модификаторы = List.copyOf(модификаторы);
    события = List.copyOf(события);
    уДействий = List.copyOf(уДействий);
  }

  private Stream<Эффект> эффекты() {
    return Stream.concat(события.stream().flatMap(Событие::эффекты), уДействий.stream());
  }

  /** The names of events, options, modifiers, totals and places. */
  Set<String> имена() {
    var имена = new LinkedHashSet<String>();
    Stream.concat(
            события.stream().map(Событие::адрес), модификаторы.stream().map(Модификатор::адрес))
        .forEach(
            адрес -> {
              имена.add(адрес.имя());
              адрес.место().ifPresent(имена::add);
            });
    итоги.keySet().forEach(итог -> имена.add(итог.имя()));
    for (Событие событие : события) {
      for (Событие.Вариант вариант : событие.варианты()) {
        имена.addAll(List.of(вариант.имя(), событие.адрес().имя() + "." + вариант.имя()));
      }
    }
    return имена;
  }

  boolean случаен() {
    return события.stream().anyMatch(Событие::случайно)
        || Stream.concat(
                эффекты().flatMap(Эффект::формулы),
                модификаторы.stream()
                    .flatMap(модификатор -> модификатор.вклады().stream())
                    .map(Модификатор.Вклад::сколько))
            .anyMatch(формула -> формула.читает().stream().anyMatch(Переменная::жребий));
  }

  Влияние влияние(Действительность игра) {
    var обмены = new ArrayList<Действие>();
    for (Событие событие : события) {
      обмены.add(обмен(событие.сразу(), событие.требует()));
      событие.эффекты().skip(1).forEach(эффект -> обмены.add(обмен(эффект, Optional.empty())));
      событие
          .варианты()
          .forEach(вариант -> обмены.add(игра.действие(событие.ответ(вариант)).orElseThrow()));
    }
    эффекты()
        .forEach(
            эффект -> эффект.заказывает().forEach(номер -> обмены.add(игра.действия().get(номер))));
    return new Влияние(обмены, Set.of(), Set.of(), Set.of(), false);
  }

  private static Действие обмен(Эффект эффект, Optional<Формула> требует) {
    return new Действие(
        -1,
        "",
        new Действие.Обмен(List.of(), эффект.даёт(), List.of(), эффект.задаёт()),
        Optional.empty(),
        требует,
        Optional.empty(),
        Действие.Связи.без(Действие.Род.ОБЫЧНОЕ));
  }
}
