package avt;

import avt.input.ЧтениеОси;
import avt.message.Отказ;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;

/**
 * A quantity or a {@code define} to vary, and the values that it takes.
 *
 * @param значения kept in ascending order, without trailing zeros
 */
public record Ось(String имя, List<BigDecimal> значения) {
  /** Throws {@link ОшибкаВвода} if there is no value, or one comes twice. */
  public Ось {
    значения = значения.stream().map(ЧтениеОси::безНулей).sorted().toList();
    if (значения.isEmpty() || Set.copyOf(значения).size() < значения.size()) {
      throw new ОшибкаВвода(new Отказ(ЧтениеОси.ФЛАГ, "sweep.values", имя));
    }
  }

  /**
   * Reads {@code NAME=FROM..TO:STEP} or {@code NAME=A,B,C}.
   *
   * @throws ОшибкаВвода if it is neither
   */
  public static Ось из(String запись) {
    return Модель.сОтказом(() -> new Ось(ЧтениеОси.имя(запись), ЧтениеОси.значения(запись)));
  }
}
