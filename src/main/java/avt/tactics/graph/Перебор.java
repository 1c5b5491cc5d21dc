package avt.tactics.graph;

import avt.model.СчётчикРаботы;
import avt.search.orders.Исполнитель;
import avt.study.Цель;
import avt.tactics.goals.МодельЦелей;
import avt.tactics.goals.ХодЭтапа;
import avt.tactics.moves.Предпросмотр;
import avt.tactics.ranking.Отсечение;
import avt.tactics.ranking.Ранжир;
import avt.tactics.ways.ВозможныеСпособы;
import avt.tactics.ways.Вопрос;
import avt.world.Мир;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * Searches an assignment in a graph of worlds. It plays one plan, and then goes back to the vertex
 * of every fork that came up to take another answer from there. Orders and methods that make no
 * difference never come up, so they cost nothing. Variations of the most promising plan go first,
 * which matters if the budget runs out. For one thread.
 */
public final class Перебор {
  /** The most plans for one stage. */
  public static final int ПРЕДЕЛ_ПЛАНОВ = 300;

  private static final long ПРЕДЕЛ_РАБОТЫ = 6000 * СчётчикРаботы.В_ЕДИНИЦЕ;
  private static final int ПРЕДЕЛ_МИРОВ = 60_000;

  /** A plan to play: its parent's answers before a fork, and another answer there. */
  private record Ветка(
      Попытка родитель,
      Ранжир.Оценка оценка,
      Попытка.Выбор выбор,
      int ответ,
      int поколение,
      int номер) {
    Map<String, Integer> ответы() {
      var ответы = new HashMap<String, Integer>();
      for (Попытка.Выбор прежний : родитель.выборы().values()) {
        if (прежний.вопрос().имя().equals(выбор.вопрос().имя())) {
          break;
        }
        ответы.put(прежний.вопрос().имя(), прежний.ответ().код());
      }
      ответы.put(выбор.вопрос().имя(), ответ);
      return ответы;
    }
  }

  final МодельЦелей модель;
  final ГрафМиров граф;
  final СчётчикРаботы работа = new СчётчикРаботы();
  private final ТочкаВетвления начало;
  private final Map<Boolean, Исполнитель> исполнители = new HashMap<>();
  private final Map<List<Object>, ВозможныеСпособы> способы = new LinkedHashMap<>();
  private final List<Попытка> попытки = new ArrayList<>();
  private int скупость = 1;
  private int шаговЗаРаз = Integer.MAX_VALUE;
  private boolean урезан;

  /** The search starts at a vertex of a graph. Nothing in that world is left to chance. */
  public Перебор(МодельЦелей модель, ГрафМиров граф, Мир откуда, ХодЭтапа этап) {
    this.модель = модель;
    this.граф = граф;
    начало = ТочкаВетвления.начало(откуда, этап);
  }

  /** Makes it one of many after surprises: its searches are short, and so may its plans be. */
  public Перебор наскоро(int воСколькоРаз, int шагов) {
    скупость = воСколькоРаз;
    шаговЗаРаз = шагов;
    return this;
  }

  /** Plays up to so many plans, varying only the forks that have no answer in {@code решённые}. */
  public Перебор провести(int пределПланов, Map<String, Integer> решённые) {
    var ранжир = new Ранжир(модель.исследование.критерии());
    // Every single change of the first plan is tried before any combination of changes.
    var очередь =
        new PriorityQueue<Ветка>(
            Comparator.<Ветка, Boolean>comparing(ветка -> ветка.поколение() > 0)
                .thenComparing(ветка -> !ветка.родитель().удалась())
                .thenComparing(ветка -> ветка.оценка().времяФинала())
                .thenComparing(Ветка::оценка, ранжир)
                .thenComparingInt(Ветка::номер));
    Map<String, Integer> заданные = решённые;
    ТочкаВетвления откуда = начало;
    for (int веток = 0; ; ) {
      Попытка попытка = new Прогон(this, откуда, заданные).сыграть(шаговЗаРаз);
      Ранжир.Оценка оценка = ранжир.оценить(попытка.план(), попытка.времяФинала());
      for (Попытка.Выбор выбор : попытка.выборы().values()) {
        for (Вопрос.Ответ ответ : выбор.вопрос().ответы()) {
          if (!заданные.containsKey(выбор.вопрос().имя()) && ответ.код() != выбор.ответ().код()) {
            очередь.add(new Ветка(попытка, оценка, выбор, ответ.код(), попытки.size(), веток++));
          }
        }
      }
      попытки.add(попытка);
      if (очередь.isEmpty()
          || попытки.size() >= пределПланов
          || работа.сделано() > ПРЕДЕЛ_РАБОТЫ
          || граф.миров() > ПРЕДЕЛ_МИРОВ) {
        урезан = !очередь.isEmpty();
        return this;
      }
      Ветка ветка = очередь.remove();
      заданные = ветка.ответы();
      решённые.forEach(заданные::putIfAbsent);
      откуда = ветка.выбор().откуда();
    }
  }

  public ГрафМиров граф() {
    return граф;
  }

  /** In the order of generation. */
  public List<Попытка> попытки() {
    return попытки;
  }

  /** Whether a budget ran out with variations left, or before a route was proved the soonest. */
  public boolean урезан() {
    return урезан || способы.values().stream().anyMatch(ВозможныеСпособы::урезан);
  }

  /** The plans that the heuristics dropped unplayed. */
  public List<Отсечение> неПостроенные() {
    return способы.values().stream().flatMap(они -> они.отсечено().stream()).distinct().toList();
  }

  /** A look ahead in doubles, where those are good enough and the exact world is not asked for. */
  public Предпросмотр просмотр(
      ХодЭтапа этап, List<Цель> цели, Мир мир, int поМаршруту, boolean точный) {
    Исполнитель исполнитель =
        исполнители.computeIfAbsent(
            точный || !модель.задача.модель.быстрая(),
            какой -> new Исполнитель(модель.задача, какой, работа, () -> false));
    var просмотр = new Предпросмотр(модель, исполнитель, этап, цели, мир, поМаршруту);
    return !точный && просмотр.расходится()
        ? просмотр(этап, цели, мир, поМаршруту, true)
        : просмотр;
  }

  /** The ways to serve a goal from a vertex, found once for all the plans that fork there. */
  ВозможныеСпособы способы(ХодЭтапа этап, Цель цель, Мир мир, boolean главная) {
    return способы.computeIfAbsent(
        List.of(цель.имя(), мир, главная),
        ключ ->
            new ВозможныеСпособы(
                просмотр(new ХодЭтапа(этап), List.of(цель), мир, 0, false),
                мир,
                главная,
                скупость));
  }
}
