package avt;

import com.google.common.collect.ImmutableMap;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The result of a sweep: who wins at each point of a grid of values.
 *
 * @param мерило the first criterion, which the scores measure
 * @param сценарии every scenario's name, in declared order
 * @param точки every combination of values; the last axis changes fastest
 */
public record Чувствительность(
    Паспорт паспорт, Мерило мерило, List<Ось> оси, List<String> сценарии, List<Точка> точки) {
  public Чувствительность {
    оси = List.copyOf(оси);
    сценарии = List.copyOf(сценарии);
    точки = List.copyOf(точки);
  }

  /**
   * One comparison.
   *
   * @param значения one for each axis
   * @param победитель empty if no scenario is valid
   * @param ничья whether the runner-up equals the winner on every criterion
   * @param оценки the first criterion of each valid scenario, best first
   * @param причины why each of the others is invalid
   */
  public record Точка(
      List<BigDecimal> значения,
      Optional<String> победитель,
      boolean ничья,
      Map<String, BigDecimal> оценки,
      Map<String, Пояснение> причины) {
    public Точка {
      значения = List.copyOf(значения);
      оценки = ImmutableMap.copyOf(оценки);
      причины = ImmutableMap.copyOf(причины);
    }

    /** Why nobody wins here, as the first scenario's reason; empty if someone does. */
    public Optional<Пояснение> причина() {
      return победитель.isPresent() ? Optional.empty() : причины.values().stream().findFirst();
    }
  }

  /**
   * Two neighbouring points with different winners.
   *
   * @param ось the index of the axis along which they lie
   */
  public record Смена(int ось, Точка до, Точка после) {}

  /** Every change of winner, axis by axis. */
  public List<Смена> смены() {
    var смены = new ArrayList<Смена>();
    int шаг = точки.size();
    for (int ось = 0; ось < оси.size(); ось++) {
      int длина = оси.get(ось).значения().size();
      шаг /= длина;
      for (int и = 0; и < точки.size(); и++) {
        if (и / шаг % длина + 1 < длина
            && !точки.get(и).победитель().equals(точки.get(и + шаг).победитель())) {
          смены.add(new Смена(ось, точки.get(и), точки.get(и + шаг)));
        }
      }
    }
    return List.copyOf(смены);
  }

  /** The scenarios that win somewhere, in the order of their first win. */
  public List<String> победители() {
    return точки.stream().flatMap(точка -> точка.победитель().stream()).distinct().toList();
  }
}
