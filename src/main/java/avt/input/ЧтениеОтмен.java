package avt.input;

import avt.document.Узел;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.reading.Раздел;
import avt.reading.ЧтениеФормул;
import avt.rules.Действие;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads {@code cancel} and {@code refund}, which tie one action to another. */
final class ЧтениеОтмен {
  private final Map<Integer, Раздел> разделы;
  private final ЧтениеФормул формулы;

  /** The cancelled action by the cancelling one, both by position. */
  private final Map<Integer, Integer> цели = new HashMap<>();

  /** {@code разделы} holds each action's keys, by position. */
  ЧтениеОтмен(Map<Integer, Раздел> разделы, ЧтениеФормул формулы) {
    this.разделы = разделы;
    this.формулы = формулы;
    разделы.forEach(
        (номер, раздел) ->
            раздел.можно("cancel", this::цель).ifPresent(цель -> цели.put(номер, цель)));
  }

  private int цель(Узел узел) {
    int цель = формулы.действие(узел);
    Раздел раздел = разделы.get(цель);
    if (раздел != null && раздел.есть("cancel")) {
      throw new Отказ(узел.место(), "orders.cancel_of_cancel", узел.скаляр().текст());
    }
    if (раздел != null && раздел.забыт("delay")) {
      throw new Отказ(узел.место(), "orders.cancel_no_delay", узел.скаляр().текст());
    }
    return цель;
  }

  /** The positions of the actions, each after the one that it cancels. */
  List<Integer> порядок() {
    return разделы.keySet().stream().sorted(Comparator.comparing(цели::containsKey)).toList();
  }

  boolean отменяемо(int действие) {
    return цели.containsValue(действие);
  }

  /** What an action cancels, among those that are already read. */
  Optional<Действие.Отмена> отмена(int действие, Раздел раздел, List<Действие> действия) {
    раздел.толькоС("refund", "cancel");
    Optional<Формула> возврат = раздел.можно("refund", this::возврат);
    return Optional.ofNullable(цели.get(действие))
        .map(цель -> new Действие.Отмена(действия.get(цель), возврат));
  }

  private Формула возврат(Узел узел) {
    Формула доля = формулы.формула(узел);
    if (доля.постоянна() && !Действие.Отмена.годится(доля.значение())) {
      throw new Отказ(доля.место(), "orders.bad_refund", доля.значение().кратко());
    }
    return доля;
  }
}
