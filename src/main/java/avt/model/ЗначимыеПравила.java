package avt.model;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Показатель;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Производство;
import avt.rules.Сумма;
import avt.world.Влияние;
import avt.world.Механика;
import avt.world.Мир;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The mechanics' rules that can affect a question, found by working back from what it reads. The
 * others cost a search nothing. Immutable.
 */
public final class ЗначимыеПравила {
  private final Мир начало;
  private final Map<Механика<?>, List<Правило>> возможные = new LinkedHashMap<>();
  private final Set<Переменная> изменяемые = new HashSet<>();
  private final Set<Переменная> нужные = new HashSet<>();

  /** Only what can happen up to {@code конец} counts. */
  public ЗначимыеПравила(
      Мир начало, List<Действие> действия, List<Формула> формулы, Optional<Дробь> конец) {
    this.начало = начало;
    for (Механика<?> механика : начало.механики()) {
      List<Правило> свои =
          механика instanceof Компилируемая она
              ? она.правила(начало, конец)
              : List.of(целиком(механика));
      возможные.put(механика, свои);
      свои.forEach(правило -> изменяемые.addAll(правило.меняет()));
    }
    формулы.forEach(формула -> нужные.addAll(формула.читает()));
    нужные.addAll(начало.игра().часы().тактовВПериоде().читает());
    начало
        .закрытие()
        .flatMap(есть -> начало.игра().офлайн())
        .ifPresent(
            офлайн -> {
              нужные.addAll(офлайн.отдача().читает());
              офлайн.предел().ifPresent(предел -> нужные.addAll(предел.читает()));
            });
    for (int было = -1; было != нужные.size() && !возможные.isEmpty(); ) {
      было = нужные.size();
      расширить(действия);
    }
  }

  /** A mechanic that tells no more than its {@link Влияние} is one rule. */
  private Правило целиком(Механика<?> механика) {
    Действительность игра = начало.игра();
    Влияние влияние = механика.влияние(игра);
    var свои = new HashSet<Переменная>();
    List<Показатель> показатели = игра.дополнения().показатели();
    for (int и = 0; и < показатели.size(); и++) {
      if (начало.механики().get(показатели.get(и).механика()).equals(механика)) {
        свои.add(new Переменная(Переменная.Вид.ПОКАЗАТЕЛЬ, и, ""));
      }
    }
    return new Правило(
        0,
        Optional.empty(),
        влияние.читает(),
        Sets.union(свои, величины(влияние.меняет())),
        Sets.union(свои, величины(влияние.пополняет())),
        new Действие.Обмен(List.of(), List.of(), List.of(), List.of()),
        false);
  }

  private Set<Переменная> величины(Set<Integer> номера) {
    return номера.stream()
        .map(номер -> начало.игра().величины().get(номер).переменная())
        .collect(Collectors.toSet());
  }

  private void расширить(List<Действие> действия) {
    for (Производство производство : начало.игра().производства()) {
      if (нужные.contains(начало.игра().величины().get(производство.величина()).переменная())) {
        нужные.addAll(производство.скорость().читает());
        производство.потолок().ifPresent(потолок -> нужные.addAll(потолок.читает()));
      }
    }
    for (Действие действие : действия) {
      if (действие.отмена().isPresent()
          || (!действие.ответ()
              && !Collections.disjoint(нужные, меняет(действие, начало.игра())))) {
        нужные.addAll(читает(действие, начало.игра()));
      }
    }
    for (Правило правило : все()) {
      нужные.addAll(правило.читает());
      правило.действие().ifPresent(действие -> нужные.addAll(читает(действие, начало.игра())));
    }
  }

  /** What an action changes by the core rules alone. */
  public static Set<Переменная> меняет(Действие действие, Действительность игра) {
    var все = new HashSet<>(List.of(действие.счёт()));
    for (Сумма сумма :
        Iterables.concat(
            действие.цена(), действие.занимает(), действие.даёт(), действие.задаёт())) {
      все.add(игра.величины().get(сумма.величина()).переменная());
      все.add(new Переменная(Переменная.Вид.ОЖИДАЕТСЯ, сумма.величина(), ""));
    }
    действие.отмена().ifPresent(отмена -> все.addAll(меняет(отмена.чего(), игра)));
    return все;
  }

  /** What decides whether an action is legal, and what it does. */
  public static Set<Переменная> читает(Действие действие, Действительность игра) {
    var все = new HashSet<>(действие.читает());
    if (действие.лимит().isPresent() || действие.отменяемо()) {
      все.add(действие.счёт());
    }
    действие.отмена().ifPresent(отмена -> все.add(отмена.чего().счёт()));
    for (Сумма сумма : Iterables.concat(действие.цена(), действие.занимает())) {
      все.add(игра.величины().get(сумма.величина()).переменная());
    }
    return все;
  }

  List<Правило> все() {
    return возможные.keySet().stream().flatMap(механика -> механики(механика).stream()).toList();
  }

  /** Those that an order of an action applies. */
  List<Правило> действия(Действие действие) {
    return действие.сЭффектами()
        ? все().stream()
            .filter(правило -> правило.действие().equals(Optional.of(действие)))
            .toList()
        : List.of();
  }

  /** Those of one mechanic. */
  List<Правило> механики(Механика<?> механика) {
    return возможные.getOrDefault(механика, List.of()).stream()
        .filter(правило -> !Collections.disjoint(нужные, правило.меняет()))
        .toList();
  }

  /** Whether a mechanic's value stays for ever what it is at the start. */
  boolean постоянен(Переменная показатель) {
    return !показатель.жребий() && !изменяемые.contains(показатель);
  }

  /** Whether there are none. */
  public boolean нет() {
    return все().isEmpty();
  }

  /** Whether chance can affect the question. */
  public boolean случайны() {
    return все().stream().anyMatch(Правило::случайно);
  }
}
