package avt.app.chronicle;

import avt.app.Выдача;
import avt.formula.Дробь;
import avt.Аналитика;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A line over time, thinned as it grows: each slice of time keeps its ends, its least and its most.
 */
public final class ВременнойРяд {
  public static final int ПРЕДЕЛ_ТОЧЕК = 400;
  private static final int ДОЛЕЙ = ПРЕДЕЛ_ТОЧЕК / 4;

  private record Замер(Дробь время, Дробь значение) {}

  private final double начало;
  private final double длина;
  private List<Замер> замеры = new ArrayList<>();

  public ВременнойРяд(Дробь от, Дробь до) {
    начало = от.примерно();
    длина = до.примерно() - начало;
  }

  public void добавить(Дробь время, Дробь значение) {
    int последний = замеры.size() - 1;
    if (последний >= 0 && замеры.get(последний).значение().equals(значение)) {
      if (замеры.get(последний).время().equals(время)) {
        return;
      }
      if (последний > 0 && замеры.get(последний - 1).значение().equals(значение)) {
        замеры.remove(последний);
      }
    }
    замеры.add(new Замер(время, значение));
    if (замеры.size() > 8 * ПРЕДЕЛ_ТОЧЕК) {
      проредить();
    }
  }

  public List<Аналитика.Точка> точки() {
    if (замеры.size() > ПРЕДЕЛ_ТОЧЕК) {
      проредить();
    }
    return замеры.stream()
        .map(
            замер ->
                new Аналитика.Точка(Выдача.число(замер.время()), Выдача.число(замер.значение())))
        .toList();
  }

  private void проредить() {
    var редкие = new ArrayList<Замер>();
    int от = 0;
    while (от < замеры.size()) {
      int низ = от;
      int верх = от;
      int до = от;
      for (int доля = доля(от); до < замеры.size() && доля(до) <= доля; до++) {
        Дробь значение = замеры.get(до).значение();
        низ = значение.меньше(замеры.get(низ).значение()) ? до : низ;
        верх = значение.больше(замеры.get(верх).значение()) ? до : верх;
      }
      IntStream.of(от, низ, верх, до - 1)
          .sorted()
          .distinct()
          .mapToObj(замеры::get)
          .forEach(редкие::add);
      от = до;
    }
    замеры = редкие;
  }

  private int доля(int номер) {
    return Math.max(
        0,
        Math.min(
            ДОЛЕЙ - 1, (int) ((замеры.get(номер).время().примерно() - начало) / длина * ДОЛЕЙ)));
  }
}
