package avt.tactics.graph;

import avt.formula.Дробь;
import avt.study.Цель;
import avt.tactics.goals.Задание;
import avt.tactics.goals.МодельЦелей;
import avt.tactics.goals.ХодЭтапа;
import avt.tactics.ranking.Ранжир;
import avt.world.Мир;
import avt.world.План;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where plans are compared, and how each gets there from its own final. */
public record ОбщийМомент(МодельЦелей модель, Optional<Дробь> горизонт) {
  /** The rival ways to follow the default goals that are tried. */
  public static final int ПЛАНОВ = 12;

  public Ранжир ранжир() {
    return new Ранжир(модель.исследование.критерии());
  }

  /** The moment that a plan's final stands for: with check-ins, the one that it was reached at. */
  public Дробь момент(Мир финал, Дробь времяФинала) {
    Дробь момент = модель.расписание.момент(финал).макс(времяФинала);
    return горизонт.orElse(момент).мин(момент);
  }

  /**
   * The default goals, one by one, up to a moment. Batches stand in only where single orders would
   * make too long a plan.
   */
  public List<Задание> задания(Дробь момент) {
    List<Цель> цели = модель.исследование.поУмолчанию();
    return List.of(Задание.доМомента(цели, момент, false), Задание.доМомента(цели, момент, true));
  }

  /** The best path from a vertex to the last tick that does not pass a moment, if there is one. */
  public Optional<План> продолжить(ГрафМиров граф, Мир вершина, Дробь момент) {
    Ранжир ранжир = ранжир();
    for (Задание задание : задания(момент)) {
      Optional<План> лучший =
          new Перебор(модель, граф, вершина, new ХодЭтапа(модель, задание, вершина))
              .провести(ПЛАНОВ, Map.of()).попытки().stream()
                  .filter(Попытка::удалась)
                  .min(Comparator.comparing(хвост -> ранжир.оценить(хвост.план(), момент), ранжир))
                  .map(Попытка::путь);
      if (лучший.isPresent()) {
        return лучший;
      }
    }
    return Optional.empty();
  }
}
