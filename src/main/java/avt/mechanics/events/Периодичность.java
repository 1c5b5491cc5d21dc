package avt.mechanics.events;

import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действительность;
import avt.rules.Производство;
import avt.world.Механика;
import avt.world.Мир;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Which events need not end a stretch. Their intervals, and the gains of those that only pay, read
 * nothing that changes while the player waits.
 *
 * @param ровные the repeating events with such an interval, by position
 * @param выплаты those of them that do nothing but pay such gains
 */
record Периодичность(Set<Integer> ровные, Set<Integer> выплаты) {
  static Периодичность из(ПравилаСобытий правила, Мир мир, Механика<?> своя) {
    Действительность игра = мир.игра();
    var занятые = new HashSet<Integer>();
    var подвижные = new HashSet<Integer>();
    for (Механика<?> другая : мир.механики()) {
      занятые.addAll(другая.equals(своя) ? Set.of() : другая.влияние(игра).меняет());
    }
    подвижные.addAll(занятые);
    for (Производство производство : игра.производства()) {
      подвижные.add(производство.величина());
      производство.потолок().ifPresent(потолок -> занятые.add(производство.величина()));
    }
    List<Событие> события = правила.события();
    события.stream()
        .filter(Периодичность::толькоПлатит)
        .forEach(
            событие -> событие.сразу().даёт().forEach(сумма -> подвижные.add(сумма.величина())));
    Predicate<Формула> стоит =
        формула -> формула.читает().stream().noneMatch(что -> движется(что, подвижные, правила));
    var ровные = new HashSet<Integer>();
    var выплаты = new HashSet<Integer>();
    for (int и = 0; и < события.size(); и++) {
      Событие событие = события.get(и);
      if (повторяется(событие) && стоит.test(событие.таймер().orElseThrow().время())) {
        ровные.add(и);
        if (толькоПлатит(событие)
            && событие.сразу().даёт().stream()
                .allMatch(
                    сумма -> стоит.test(сумма.формула()) && !занятые.contains(сумма.величина()))) {
          выплаты.add(и);
        }
      }
    }
    return new Периодичность(ровные, выплаты);
  }

  private static boolean движется(Переменная что, Set<Integer> подвижные, ПравилаСобытий правила) {
    return switch (что.вид()) {
      case ВЕЛИЧИНА -> подвижные.contains(что.номер());
      case ВРЕМЯ -> true;
      case ПОКАЗАТЕЛЬ -> !правила.итоги().containsKey(что);
      case СЧЁТ, ОЖИДАЕТСЯ -> false;
    };
  }

  private static boolean повторяется(Событие событие) {
    return событие
        .таймер()
        .filter(он -> он.ритм() != Событие.Ритм.ОДНАЖДЫ && !он.ждётУсловия())
        .isPresent();
  }

  private static boolean толькоПлатит(Событие событие) {
    Эффект плата = new Эффект(List.of(), событие.сразу().даёт(), List.of(), List.of(), List.of());
    return повторяется(событие)
        && событие.выбор().isEmpty()
        && событие.сразу().equals(плата)
        && событие.после().equals(Эффект.НИКАКОЙ);
  }
}
