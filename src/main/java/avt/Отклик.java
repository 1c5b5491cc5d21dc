package avt;

import java.math.BigDecimal;
import java.util.List;

/**
 * The result of a game's sweep: what the best player achieves at each point of a grid of values.
 *
 * @param точки every combination of values; the last axis changes fastest
 */
public record Отклик(
    Паспорт паспорт, Вопрос вопрос, List<Ось> оси, List<Точка> точки, Оптимум.Остановка остановка) {
  public Отклик {
    оси = List.copyOf(оси);
    точки = List.copyOf(точки);
  }

  /**
   * One search.
   *
   * @param значения one for each axis
   */
  public record Точка(List<BigDecimal> значения, Замер замер) {
    public Точка {
      значения = List.copyOf(значения);
    }
  }
}
