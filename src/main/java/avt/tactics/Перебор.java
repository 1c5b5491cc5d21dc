package avt.tactics;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Function;

/**
 * Generates a stage's plans. It plays one, then replays it with one answer changed, for every fork
 * that came up. Orders and methods that make no difference never come up, so they cost nothing.
 * Variations of the most promising plan go first, which matters if the budget runs out.
 *
 * @param попытки in the order of generation
 * @param урезан whether the budget ran out with variations left
 */
record Перебор(List<Попытка> попытки, boolean урезан) {
  /** The most plans for one stage: enough for every order of six suppliers, by two methods. */
  static final int ПРЕДЕЛ_ПЛАНОВ = 1500;

  private static final long ПРЕДЕЛ_РАБОТЫ = 6_000_000;

  /** A plan to play: its parent's answers before a fork, and another answer there. */
  private record Ветка(Попытка родитель, Ранжир.Оценка оценка, int развилка, int ответ, int номер) {
    Map<Вопрос, Integer> ответы() {
      var ответы = new LinkedHashMap<Вопрос, Integer>();
      for (var запись : Iterables.limit(родитель.ответы().entrySet(), развилка + 1)) {
        ответы.put(запись.getKey(), ответы.size() == развилка ? ответ : запись.getValue());
      }
      return ответы;
    }
  }

  static Перебор провести(
      Function<Map<Вопрос, Integer>, Попытка> сыграть, Ранжир ранжир, int пределПланов) {
    return провести(сыграть, ранжир, пределПланов, Map.of());
  }

  /** Varies only the forks that have no answer in {@code решённые}. */
  static Перебор провести(
      Function<Map<Вопрос, Integer>, Попытка> сыграть,
      Ранжир ранжир,
      int пределПланов,
      Map<Вопрос, Integer> решённые) {
    // Every single change of the first plan is tried before any combination of changes.
    var попытки = new ArrayList<Попытка>();
    var очередь =
        new PriorityQueue<Ветка>(
            Comparator.<Ветка, Boolean>comparing(ветка -> ветка.номер() > 0)
                .thenComparing(ветка -> !ветка.родитель().удалась())
                .thenComparing(ветка -> ветка.оценка().времяФинала())
                .thenComparing(Ветка::оценка, ранжир)
                .thenComparingInt(Ветка::номер)
                .thenComparingInt(Ветка::развилка)
                .thenComparingInt(Ветка::ответ));
    Map<Вопрос, Integer> заданные = решённые;
    long работа = 0;
    long шагов = 0;
    while (true) {
      Попытка попытка = сыграть.apply(заданные);
      Ранжир.Оценка оценка = ранжир.оценить(попытка.план(), попытка.времяФинала());
      int развилка = 0;
      for (var запись : попытка.ответы().entrySet()) {
        for (int ответ = 0;
            !заданные.containsKey(запись.getKey()) && ответ < запись.getKey().ответы.size();
            ответ++) {
          if (ответ != запись.getValue()) {
            очередь.add(new Ветка(попытка, оценка, развилка, ответ, попытки.size()));
          }
        }
        развилка++;
      }
      попытки.add(попытка);
      работа += попытка.работа();
      шагов += попытка.удалась() ? попытка.план().длина() : 0;
      if (очередь.isEmpty()
          || попытки.size() >= пределПланов
          || работа > ПРЕДЕЛ_РАБОТЫ
          || шагов > Задание.ПРЕДЕЛ_ШАГОВ) {
        return new Перебор(попытки, !очередь.isEmpty());
      }
      заданные = очередь.remove().ответы();
      решённые.forEach(заданные::putIfAbsent);
    }
  }
}
