package avt.world;

import static java.util.Objects.requireNonNull;

import avt.formula.Дробь;
import avt.rules.Действие;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * When each step of a plan is over: a wait at its end, and an order when it falls due. An order
 * with a speed is followed through the later steps; if it outlasts them, its last speed is taken to
 * hold.
 */
public final class СрокиПлана {
  private final List<Дробь> сроки = new ArrayList<>();

  /** The orders with a speed that are still under way, by the position of their step. */
  private final Map<Integer, Действие> вРаботе = new LinkedHashMap<>();

  private СрокиПлана() {}

  /** One time for each step. */
  public static List<Дробь> из(List<План.Переход> переходы) {
    var сроки = new СрокиПлана();
    переходы.forEach(сроки::пройти);
    return сроки.сроки;
  }

  private void пройти(План.Переход переход) {
    Мир мир = переход.откуда();
    if (переход.шаг() instanceof Шаг.Заказать заказ) {
      Действие действие = заказ.действие();
      Дробь работа = Сделка.задержка(действие, мир);
      if (действие.темп().isPresent() && !работа.ноль()) {
        вРаботе.put(сроки.size(), действие);
        работа = Темпы.из(мир).периодов(действие, работа);
      }
      сроки.add(мир.время().плюс(работа));
      перенести(мир, переход.куда());
      return;
    }
    сроки.add(переход.куда().время());
    for (Дробь осталось = переход.шаг().единиц(); осталось.знак() > 0 && !вРаботе.isEmpty(); ) {
      Участок участок = Участок.от(мир).orElseThrow();
      Дробь длина = requireNonNull(участок.длина(осталось));
      осталось = осталось.минус(длина);
      мир = осталось.ноль() ? переход.куда() : участок.через(длина);
      перенести(участок.мир(), мир);
    }
  }

  private void перенести(Мир до, Мир после) {
    if (вРаботе.isEmpty()) {
      return;
    }
    Темпы прежние = Темпы.из(до);
    Темпы новые = Темпы.из(после);
    вРаботе
        .entrySet()
        .removeIf(
            заказ ->
                !сроки.get(заказ.getKey()).больше(после.время())
                    || !новые.значения().containsKey(заказ.getValue()));
    if (!прежние.equals(новые)) {
      вРаботе.forEach(
          (шаг, действие) ->
              сроки.set(
                  шаг, прежние.перенос(действие, новые, после.время()).apply(сроки.get(шаг))));
    }
  }
}
