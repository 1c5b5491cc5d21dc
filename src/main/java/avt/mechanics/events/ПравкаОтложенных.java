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

  /** Without the effects of the last unit of an action that is due at a time. */
  static Календарь отменить(Календарь календарь, int действие, Дробь срок) {
    var новые = new ArrayList<>(календарь.отложенные());
    for (int и = новые.size() - 1; и >= 0; и--) {
      Отложенное его = новые.get(и);
      if (его.действие() == действие && его.срок().equals(срок)) {
        новые.remove(и);
        if (его.штук() > 1) {
          новые.add(и, new Отложенное(действие, его.случай(), его.штук() - 1, срок));
        }
        break;
      }
    }
    return календарь.сОтложенными(новые);
  }
}
