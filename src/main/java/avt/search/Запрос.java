package avt.search;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.world.Мир;
import avt.world.Расписание;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a search is asked. Of two plans of one value, the shorter is the better.
 *
 * @param пределДействий the most steps in a plan, waits included
 * @param действия the actions that a plan may order
 */
public record Запрос(
    Мир начало,
    ЦельПоиска цельПоиска,
    List<Веха> вехи,
    OptionalInt пределДействий,
    Расписание расписание,
    List<Действие> действия) {

  /** A condition that must hold after some tick or order of the plan, no later than a time. */
  public record Веха(Формула условие, Дробь срок) {}

  public Запрос {
    вехи = List.copyOf(вехи);
    действия = List.copyOf(действия);
  }

  /** With every action, and no other terms. */
  public static Запрос из(Мир начало, ЦельПоиска цельПоиска) {
    return new Запрос(
        начало,
        цельПоиска,
        List.of(),
        OptionalInt.empty(),
        Расписание.ВСЕГДА,
        начало.игра().действия());
  }

  public Запрос сПределом(int действий) {
    return new Запрос(начало, цельПоиска, вехи, OptionalInt.of(действий), расписание, действия);
  }

  public Действительность игра() {
    return начало.игра();
  }
}
