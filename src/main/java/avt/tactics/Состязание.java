package avt.tactics;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.world.План;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** The plans of one stage, pruned, played to their common moment and ranked. */
final class Состязание {
  /** A plan that reached its final, scored at the common moment. */
  record Участник(Попытка попытка, Ранжир.Оценка оценка) {}

  private final Ранжир ранжир;

  /** Those kept, best first. */
  final List<Участник> оставленные = new ArrayList<>();

  /** Those kept and their longer equivalents: all count towards the verdicts. */
  private final List<Участник> оценённые = new ArrayList<>();

  private final List<Попытка> попытки;
  final List<РезультатЭтапа.Отсечение> отсечено = new ArrayList<>();
  final Optional<Дробь> момент;

  /** {@code продолжить} plays a plan on to a moment, or says that it could not. */
  Состязание(
      List<Попытка> попытки,
      Ранжир ранжир,
      BiFunction<План, Дробь, Дробь> моментФинала,
      BiFunction<План, Дробь, Optional<План>> продолжить) {
    this.ранжир = ранжир;
    this.попытки = попытки;
    Collection<List<Попытка>> группы = эквивалентные();
    момент =
        группы.stream()
            .map(группа -> моментФинала.apply(группа.get(0).план(), группа.get(0).времяФинала()))
            .max(Comparator.naturalOrder());
    for (List<Попытка> группа : группы) {
      Попытка короткая = группа.get(0);
      Optional<План> хвост =
          короткая.обрезана() || ранжир.наСкорость()
              ? Optional.of(План.от(короткая.план().мир()))
              : продолжить.apply(План.от(короткая.план().мир()), момент.orElseThrow());
      if (хвост.isEmpty()) {
        группа.forEach(попытка -> отсечь(попытка, Сообщение.из("tactics.pruned_continuation")));
        continue;
      }
      for (int и = 0; и < группа.size(); и++) {
        Попытка попытка = группа.get(и);
        var участник =
            new Участник(
                попытка, ранжир.оценить(попытка.план().затем(хвост.get()), попытка.времяФинала()));
        оценённые.add(участник);
        if (и == 0) {
          оставленные.add(участник);
        } else {
          отсечь(
              попытка,
              Optional.ofNullable(попытка.учёт().растрата)
                  .orElse(Сообщение.из("tactics.pruned_equivalent", короткая.способ())));
        }
      }
    }
    оставленные.sort(Comparator.comparing(Участник::оценка, ранжир));
  }

  /** Plans that end in the same world at the same time, grouped, the shortest of each first. */
  private Collection<List<Попытка>> эквивалентные() {
    boolean естьЦелые =
        попытки.stream().anyMatch(попытка -> попытка.удалась() && !попытка.обрезана());
    var группы = new LinkedHashMap<Object, List<Попытка>>();
    for (Попытка попытка : попытки) {
      if (!попытка.удалась()) {
        отсечь(
            попытка,
            Optional.ofNullable(попытка.учёт().растрата).orElse(попытка.провал().orElseThrow()));
      } else if (попытка.обрезана() && естьЦелые) {
        отсечь(попытка, Сообщение.из("tactics.pruned_horizon"));
      } else {
        группы.computeIfAbsent(попытка.план().мир().суть(), суть -> new ArrayList<>()).add(попытка);
      }
    }
    группы
        .values()
        .forEach(
            группа ->
                группа.sort(
                    Comparator.<Попытка>comparingInt(попытка -> попытка.план().длина())
                        .thenComparing(попытка -> попытка.учёт().растрата != null)));
    return группы.values();
  }

  private void отсечь(Попытка попытка, Сообщение причина) {
    отсечено.add(
        new РезультатЭтапа.Отсечение(
            Сообщение.из("tactics.plan", попытка.способ()), BigInteger.ONE, причина));
  }

  /** A verdict for each fork that came up: on its first answer, or on each if there are several. */
  List<РезультатЭтапа.Вывод> выводы() {
    return выводы(любой -> true);
  }

  List<РезультатЭтапа.Вывод> выводы(Predicate<Вопрос> какие) {
    var вопросы = new LinkedHashSet<Вопрос>();
    попытки.forEach(попытка -> вопросы.addAll(попытка.ответы().keySet()));
    вопросы.removeIf(какие.negate());
    var выводы = new ArrayList<РезультатЭтапа.Вывод>();
    for (Вопрос вопрос : оставленные.isEmpty() ? Set.<Вопрос>of() : вопросы) {
      boolean важен = оставленные.get(0).попытка().ответ(вопрос) >= 0;
      for (int ответ = 0; ответ < (вопрос.ответы.size() == 2 ? 1 : вопрос.ответы.size()); ответ++) {
        Сообщение гипотеза =
            вопрос.ответы.size() == 2 && вопрос.пара.isEmpty()
                ? Сообщение.из("tactics.beats", вопрос.ответы.get(0), вопрос.ответы.get(1))
                : вопрос.ответы.get(ответ);
        выводы.add(
            new РезультатЭтапа.Вывод(
                гипотеза,
                важен
                    ? ранжир.приговор(лучшая(вопрос, ответ, true), лучшая(вопрос, ответ, false))
                    : Приговор.НЕ_ВАЖНА));
      }
    }
    return выводы;
  }

  private Optional<Ранжир.Оценка> лучшая(Вопрос вопрос, int ответ, boolean за) {
    return оценённые.stream()
        .filter(
            участник -> {
              int его = участник.попытка().ответ(вопрос);
              return его >= 0 && (его == ответ) == за;
            })
        .map(Участник::оценка)
        .min(ранжир);
  }
}
