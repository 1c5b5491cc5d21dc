package avt.input;

import avt.formula.Дробь;
import avt.message.Место;
import java.util.List;

/**
 * One step of a plan file: {@code wait} or an action's name, and a whole number of units from 1.
 *
 * @param отлучки if the game is closed during a wait, the ticks of each absence in it
 */
public record ЗаписьШага(String действие, Дробь единиц, Место место, List<Дробь> отлучки) {
  public ЗаписьШага(String действие, Дробь единиц, Место место) {
    this(действие, единиц, место, List.of());
  }
}
