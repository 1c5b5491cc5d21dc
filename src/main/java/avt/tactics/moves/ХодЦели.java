package avt.tactics.moves;

import avt.model.Оператор;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;

/**
 * One goal's turn: as a rule a wait, and then the orders of one moment.
 *
 * @param цель the goal's position in the priorities
 * @param оборван whether it is only as much of a long wait as its share of work allowed
 */
public record ХодЦели(int цель, List<Шаг> шаги, Положение после, boolean оборван) {
  public List<Шаг.Заказать> заказы() {
    var заказы = new ArrayList<Шаг.Заказать>();
    for (Шаг шаг : шаги) {
      if (шаг instanceof Шаг.Заказать заказ) {
        заказы.add(заказ);
      }
    }
    return заказы;
  }

  boolean сЗаказом() {
    return шаги.get(шаги.size() - 1) instanceof Шаг.Заказать;
  }

  /** Whether its last step is an order of an action. */
  boolean кончается(Оператор оператор) {
    return шаги.get(шаги.size() - 1) instanceof Шаг.Заказать заказ
        && заказ.действие().equals(оператор.действие);
  }

  ХодЦели затем(ХодЦели другой) {
    var все = new ArrayList<>(шаги);
    все.addAll(другой.шаги);
    return new ХодЦели(цель, все, другой.после, другой.оборван);
  }
}
