package avt.input;

import avt.formula.Дробь;
import avt.message.Место;
import avt.message.Ошибка;
import java.util.List;

/**
 * One step of a plan file: {@code wait} or an action's name, and a whole number of units from 1.
 *
 * @param отлучки if the game is closed during a wait, the ticks of each absence in it
 * @param предупреждения what was passed over in reading it, and may have been meant
 */
public record ЗаписьШага(
    String действие, Дробь единиц, Место место, List<Дробь> отлучки, List<Ошибка> предупреждения) {
  public ЗаписьШага(String действие, Дробь единиц, Место место, List<Дробь> отлучки) {
    this(действие, единиц, место, отлучки, List.of());
  }

  public ЗаписьШага(String действие, Дробь единиц, Место место) {
    this(действие, единиц, место, List.of());
  }
}
