package avt.mechanics.events;

import avt.formula.Дробь;
import avt.mechanics.events.Календарь.Отложенное;
import java.util.ArrayList;
import java.util.function.UnaryOperator;

/** Keeps a calendar's delayed effects in step with the orders that they belong to. */
final class ПравкаОтложенных {
  private ПравкаОтложенных() {}

  /** With new due times for one action's effects. */
  static Календарь перенести(Календарь календарь, int действие, UnaryOperator<Дробь> срок) {
    var новые = new ArrayList<>(календарь.отложенные());
    новые.replaceAll(
        его ->
            его.действие() == действие
                ? new Отложенное(действие, его.случай(), его.штук(), срок.apply(его.срок()))
                : его);
    новые.sort(Отложенное.ПОРЯДОК);
    return календарь.сОтложенными(новые);
  }
}
