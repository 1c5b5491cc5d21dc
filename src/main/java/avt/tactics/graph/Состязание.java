package avt.tactics.graph;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.tactics.ranking.Вывод;
import avt.tactics.ranking.Отсечение;
import avt.tactics.ranking.Приговор;
import avt.tactics.ranking.Ранжир;
import avt.world.Мир;
import avt.world.План;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** The plans of one stage: grouped by the vertex they end at, continued from there, and ranked. */
public final class Состязание {
  private final Ранжир ранжир;
  private final List<Попытка> попытки;
  private final List<Соперник> соперники = new ArrayList<>();
  private final List<Отсечение> отсечено = new ArrayList<>();

  /** Those kept and their longer equivalents: all count towards the verdicts. */
  private final IdentityHashMap<Попытка, Ранжир.Оценка> оценки = new IdentityHashMap<>();

  private final Optional<Дробь> момент;

  /** The plans are paths of the graph, and their continuations are added to it. */
  public Состязание(List<Попытка> попытки, ГрафМиров граф, ОбщийМомент общий) {
    this.попытки = попытки;
    ранжир = общий.ранжир();
    Collection<List<Попытка>> группы = поВершинам();
    момент =
        группы.stream()
            .map(группа -> общий.момент(группа.get(0).план().мир(), группа.get(0).времяФинала()))
            .max(Comparator.naturalOrder());
    for (List<Попытка> группа : группы) {
      Мир вершина = группа.get(0).план().мир();
      Optional<План> хвост =
          группа.get(0).обрезана() || ранжир.наСкорость()
              ? Optional.of(План.от(вершина))
              : общий.продолжить(граф, вершина, момент.orElseThrow());
      if (хвост.isPresent()) {
        оценить(группа, хвост.get());
      } else {
        группа.forEach(попытка -> отсечь(попытка, Сообщение.из("tactics.pruned_continuation")));
      }
    }
    соперники.sort(Comparator.comparing(Соперник::оценка, ранжир));
  }

  /** Plans that end at one vertex, the shortest of each first. */
  private Collection<List<Попытка>> поВершинам() {
    boolean естьЦелые =
        попытки.stream().anyMatch(попытка -> попытка.удалась() && !попытка.обрезана());
    var группы = new LinkedHashMap<Мир, List<Попытка>>();
    for (Попытка попытка : попытки) {
      if (!попытка.удалась()) {
        отсечь(попытка, попытка.провал().orElseThrow());
      } else if (попытка.обрезана() && естьЦелые) {
        отсечь(попытка, Сообщение.из("tactics.pruned_horizon"));
      } else {
        группы.computeIfAbsent(попытка.план().мир(), вершина -> new ArrayList<>()).add(попытка);
      }
    }
    группы
        .values()
        .forEach(группа -> группа.sort(Comparator.comparingInt(она -> она.план().длина())));
    return группы.values();
  }

  private void оценить(List<Попытка> группа, План хвост) {
    группа.forEach(
        она -> оценки.put(она, ранжир.оценить(она.план().затем(хвост), она.времяФинала())));
    Попытка короткая = группа.get(0);
    var причина = Сообщение.из("tactics.pruned_equivalent", короткая.способ());
    List<Попытка> длинные = группа.subList(1, группа.size());
    длинные.forEach(попытка -> отсечь(попытка, причина));
    List<План> равные = длинные.stream().map(Попытка::путь).toList();
    соперники.add(
        new Соперник(
            короткая.способ(),
            короткая.ответы(),
            короткая.путь(),
            короткая.план(),
            хвост,
            равные,
            requireNonNull(оценки.get(короткая)),
            короткая.обрезана()));
  }

  private void отсечь(Попытка попытка, Сообщение причина) {
    отсечено.add(new Отсечение(Сообщение.из("tactics.plan", попытка.способ()), причина));
  }

  /** The plans that were kept, best first. */
  public List<Соперник> соперники() {
    return соперники;
  }

  public List<Отсечение> отсечено() {
    return отсечено;
  }

  /** The common moment; empty if no plan reached its final. */
  public Optional<Дробь> момент() {
    return момент;
  }

  /** A verdict for some forks that came up: on the first of two answers, or on each of several. */
  public List<Вывод> выводы(Predicate<String> какие) {
    var вопросы = new LinkedHashMap<String, Map<Integer, Сообщение>>();
    for (Попытка попытка : соперники.isEmpty() ? List.<Попытка>of() : попытки) {
      Maps.filterKeys(попытка.выборы(), какие::test)
          .forEach(
              (имя, выбор) ->
                  вопросы
                      .computeIfAbsent(имя, новое -> new LinkedHashMap<>())
                      .putIfAbsent(выбор.ответ().код(), выбор.ответ().слова()));
    }
    var выводы = new ArrayList<Вывод>();
    вопросы.forEach(
        (имя, ответы) -> {
          if (ответы.size() == 2) {
            var гипотеза = new Сообщение("tactics.beats", List.copyOf(ответы.values()));
            выводы.add(new Вывод(гипотеза, приговор(имя, ответы.keySet().iterator().next())));
          } else if (ответы.size() > 2) {
            ответы.forEach((код, слова) -> выводы.add(new Вывод(слова, приговор(имя, код))));
          }
        });
    return выводы;
  }

  private Приговор приговор(String вопрос, int код) {
    return соперники.get(0).ответы().containsKey(вопрос)
        ? ранжир.приговор(лучшая(вопрос, код, true), лучшая(вопрос, код, false))
        : Приговор.НЕ_ВАЖНА;
  }

  private Optional<Ранжир.Оценка> лучшая(String вопрос, int код, boolean за) {
    return попытки.stream()
        .filter(
            она ->
                она.выборы().containsKey(вопрос)
                    && Objects.equals(она.ответы().get(вопрос), код) == за)
        .map(оценки::get)
        .filter(Objects::nonNull)
        .min(ранжир);
  }
}
