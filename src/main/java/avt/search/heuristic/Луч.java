package avt.search.heuristic;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.TreeSet;

/**
 * A beam along the game's time, or along the steps where they are limited. A beginning is continued
 * only if fewer than so many earlier ones score better.
 */
final class Луч implements Приём {
  private static final int ПРЕДЕЛ_ЯЧЕЕК = 500_000;

  private final Исполнитель исполнитель;
  private final List<Пункт> конец;
  private final int ширина;
  private final int пределВеток;
  private final PriorityQueue<Ветка> очередь;
  private final TreeSet<Double> рекорды = new TreeSet<>();
  private Ветка лучшая;
  private int раскрыто;

  Луч(Исполнитель исполнитель, List<Пункт> конец, int ширина) {
    this.исполнитель = исполнитель;
    this.конец = конец;
    this.ширина = ширина;
    пределВеток =
        ПРЕДЕЛ_ЯЧЕЕК / (исполнитель.правила.ячейки.время() + 20) / (исполнитель.точный ? 8 : 1);
    boolean тесно = исполнитель.правила.тесно();
    Comparator<Ветка> раньше =
        Comparator.comparingDouble(ветка -> тесно ? ветка.план().шагов() : ветка.время());
    очередь = new PriorityQueue<>(раньше.thenComparingDouble(Ветка::оценка));
    лучшая = Ветка.из(исполнитель, List.of(), конец);
    очередь.add(лучшая);
  }

  @Override
  public boolean шагнуть() {
    Ветка ветка = очередь.poll();
    if (ветка == null) {
      return false;
    }
    исполнитель.труд.учесть(300);
    if (проходит(ветка) && рекорды.add(ветка.оценка())) {
      раскрыто++;
      if (рекорды.size() > ширина) {
        рекорды.pollLast();
      }
      for (Ветка дальше : ветка.продолжения(исполнитель, конец)) {
        лучшая = дальше.оценка() < лучшая.оценка() ? дальше : лучшая;
        if (проходит(дальше) && очередь.size() < пределВеток) {
          очередь.add(дальше);
        }
      }
    }
    return раскрыто < 2 * пределВеток;
  }

  private boolean проходит(Ветка ветка) {
    return рекорды.size() < ширина || ветка.оценка() < рекорды.last();
  }

  @Override
  public Набросок лучший() {
    return лучшая.набросок(исполнитель, конец);
  }
}
