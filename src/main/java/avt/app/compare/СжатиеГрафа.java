package avt.app.compare;

import static java.util.Objects.requireNonNull;

import avt.app.Выдача;
import avt.message.Сообщение;
import avt.tactics.graph.ГрафМиров;
import avt.tactics.graph.Соперник;
import avt.tactics.ranking.Отсечение;
import avt.tactics.РезультатЭтапа;
import avt.world.Мир;
import avt.world.План;
import avt.world.Шаг;
import avt.Аналитика;
import com.google.common.collect.Iterables;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jgrapht.Graph;
import org.jgrapht.graph.AsSubgraph;
import org.jgrapht.traverse.TopologicalOrderIterator;

/**
 * Reduces a stage's graph of worlds to a readable size: the paths of its best plans, with the
 * straight runs between their forks, meetings and ends collapsed.
 */
final class СжатиеГрафа {
  private static final int ПРЕДЕЛ_СОПЕРНИКОВ = 5;
  private static final int ПРЕДЕЛ_РАВНЫХ = 3;
  private static final int ПРЕДЕЛ_ПРИЧИН = 4;

  /** Plans that part and meet again and again are drawn only up to so many nodes. */
  private static final int ПРЕДЕЛ_УЗЛОВ = 24;

  private final Graph<Мир, ГрафМиров.Ребро> граф;
  private final Мир корень;
  private final Set<ГрафМиров.Ребро> показаны = new LinkedHashSet<>();
  private final Set<ГрафМиров.Ребро> победные = new HashSet<>();

  /** The best plan's steps up to each of its worlds. A wait across a node counts once. */
  private final Map<Мир, Integer> шаговПобедителя = new HashMap<>();

  private final Map<Мир, Аналитика.Узел> концы = new HashMap<>();
  private final Map<Мир, Integer> места = new HashMap<>();
  private final List<Аналитика.Узел> узлы = new ArrayList<>();
  private final List<Аналитика.Ребро> рёбра = new ArrayList<>();

  private СжатиеГрафа(ГрафМиров миры) {
    граф = миры.граф();
    корень = миры.корень();
  }

  static Аналитика.Граф сжать(РезультатЭтапа этап) {
    var сжатие = new СжатиеГрафа(этап.граф());

    var соперники = new ArrayList<Соперник>();
    for (Соперник соперник : Iterables.limit(этап.планы(), ПРЕДЕЛ_СОПЕРНИКОВ)) {
      if (сжатие.показать(соперник, соперники.isEmpty())) {
        соперники.add(соперник);
      }
    }
    // An equivalent plan is drawn as a second way to the same vertex, and still has its note.
    соперники.stream()
        .flatMap(он -> он.равные().stream())
        .limit(ПРЕДЕЛ_РАВНЫХ)
        .forEach(он -> сжатие.показать(List.of(он)));
    сжатие.свернуть();
    var поПричинам = new LinkedHashMap<Сообщение, List<Отсечение>>();
    этап.отсечено()
        .forEach(
            оно -> поПричинам.computeIfAbsent(оно.причина(), новая -> new ArrayList<>()).add(оно));
    List<Аналитика.Узел> группы =
        поПричинам.values().stream()
            .map(СжатиеГрафа::отсечённый)
            .sorted(Comparator.comparing(Аналитика.Узел::планов).reversed())
            .toList();
    группы.stream().limit(ПРЕДЕЛ_ПРИЧИН).forEach(сжатие::кКорню);
    return new Аналитика.Граф(
        сжатие.узлы,
        сжатие.рёбра,
        группы.stream()
            .skip(ПРЕДЕЛ_ПРИЧИН)
            .map(Аналитика.Узел::планов)
            .reduce(BigInteger.valueOf(этап.планы().size() - соперники.size()), BigInteger::add));
  }

  private boolean показать(Соперник соперник, boolean лучший) {
    if (!показать(List.of(соперник.путь(), соперник.продолжение()))) {
      return false;
    }
    if (лучший) {
      План план = План.от(корень);
      for (План.Переход переход : соперник.путь().переходы()) {
        план = план.затем(переход.шаг(), переход.куда());
        шаговПобедителя.put(переход.куда(), план.длина());
      }
      показаны.stream()
          .filter(ребро -> шаговПобедителя.containsKey(граф.getEdgeTarget(ребро)))
          .forEach(победные::add);
    }
    концы.put(
        соперник.путь().мир(),
        new Аналитика.Узел(
            лучший ? Аналитика.Роль.ПОБЕДИТЕЛЬ : Аналитика.Роль.СОПЕРНИК,
            время(соперник.путь().мир()),
            Выдача.оценки(соперник.оценка()),
            соперник.способ().stream().map(Выдача::пояснение).toList(),
            Optional.empty(),
            BigInteger.ONE));
    return true;
  }

  /** Takes in the edges of some paths, unless that makes too many nodes. */
  private boolean показать(List<План> пути) {
    var новые = new ArrayList<ГрафМиров.Ребро>();
    for (План путь : пути) {
      for (План.Переход переход : путь.переходы()) {
        граф.getAllEdges(переход.откуда(), переход.куда()).stream()
            .filter(ребро -> ребро.шаг().equals(переход.шаг()) && !показаны.contains(ребро))
            .forEach(новые::add);
      }
    }
    показаны.addAll(новые);
    if (показаны.stream().map(граф::getEdgeTarget).distinct().filter(this::особый).count()
        > ПРЕДЕЛ_УЗЛОВ) {
      новые.forEach(показаны::remove);
      return false;
    }
    return true;
  }

  private List<ГрафМиров.Ребро> из(Мир мир) {
    return граф.outgoingEdgesOf(мир).stream().filter(показаны::contains).toList();
  }

  private boolean особый(Мир мир) {
    return концы.containsKey(мир)
        || из(мир).size() != 1
        || граф.incomingEdgesOf(мир).stream().filter(показаны::contains).count() != 1;
  }

  /** Makes a node of every vertex that is more than a point on a run, in the order of time. */
  private void свернуть() {
    узлы.add(проходной(Аналитика.Роль.НАЧАЛО, корень));
    var особые = new ArrayList<>(List.of(корень));
    места.put(корень, 0);
    if (концы.containsKey(корень)) {
      кКорню(концы.get(корень));
    }
    var показанный = new AsSubgraph<>(граф, null, показаны);
    new TopologicalOrderIterator<>(показанный)
        .forEachRemaining(
            мир -> {
              if (показанный.inDegreeOf(мир) > 0 && особый(мир)) {
                особые.add(мир);
                места.put(мир, узлы.size());
                узлы.add(концы.getOrDefault(мир, проходной(Аналитика.Роль.РАЗВИЛКА, мир)));
              }
            });
    особые.forEach(мир -> из(мир).forEach(this::добавитьОтрезок));
  }

  private void добавитьОтрезок(ГрафМиров.Ребро первое) {
    Мир начало = граф.getEdgeSource(первое);
    План отрезок = План.от(начало).затем(первое.шаг(), граф.getEdgeTarget(первое));
    while (!места.containsKey(отрезок.мир())) {
      ГрафМиров.Ребро ребро = из(отрезок.мир()).get(0);
      отрезок = отрезок.затем(ребро.шаг(), граф.getEdgeTarget(ребро));
    }
    var заказы = new LinkedHashMap<String, BigInteger>();
    for (План.Переход переход : отрезок.переходы()) {
      if (переход.шаг() instanceof Шаг.Заказать заказ) {
        заказы.merge(заказ.действие().имя(), заказ.единиц().числитель(), BigInteger::add);
      }
    }
    рёбра.add(
        new Аналитика.Ребро(
            requireNonNull(места.get(начало)),
            requireNonNull(места.get(отрезок.мир())),
            победные.contains(первое)
                ? шаговПобедителя.getOrDefault(отрезок.мир(), 0)
                    - шаговПобедителя.getOrDefault(начало, 0)
                : отрезок.длина(),
            заказы,
            победные.contains(первое)));
  }

  /** Hangs a node that no step leads to from the root. */
  private void кКорню(Аналитика.Узел узел) {
    рёбра.add(
        new Аналитика.Ребро(0, узлы.size(), 0, Map.of(), узел.роль() == Аналитика.Роль.ПОБЕДИТЕЛЬ));
    узлы.add(узел);
  }

  private static Optional<BigDecimal> время(Мир мир) {
    return Optional.of(Выдача.число(мир.время()));
  }

  private static Аналитика.Узел проходной(Аналитика.Роль роль, Мир мир) {
    return new Аналитика.Узел(
        роль, время(мир), List.of(), List.of(), Optional.empty(), BigInteger.ZERO);
  }

  private static Аналитика.Узел отсечённый(List<Отсечение> группа) {
    return new Аналитика.Узел(
        Аналитика.Роль.ОТСЕЧЕНО,
        Optional.empty(),
        List.of(),
        группа.size() == 1 ? List.of(Выдача.пояснение(группа.get(0).что())) : List.of(),
        Optional.of(Выдача.пояснение(группа.get(0).причина())),
        группа.stream().map(Отсечение::планов).reduce(BigInteger.ZERO, BigInteger::add));
  }
}
