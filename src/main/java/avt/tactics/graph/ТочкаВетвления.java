package avt.tactics.graph;

import avt.tactics.goals.ХодЭтапа;
import avt.tactics.moves.Способ;
import avt.world.Мир;
import avt.world.План;
import java.util.Map;

/**
 * A vertex, with all that a play needs to go on from it. Nothing in it is changed.
 *
 * @param способы the way of each goal that has had one chosen, by its fork's name
 * @param поМаршруту the entries of the first goal's route that are behind
 */
public record ТочкаВетвления(
    План путь,
    План план,
    ХодЭтапа этап,
    Map<String, Попытка.Выбор> выборы,
    Map<String, Способ> способы,
    int поМаршруту) {

  static ТочкаВетвления начало(Мир мир, ХодЭтапа этап) {
    return new ТочкаВетвления(План.от(мир), План.от(мир), этап, Map.of(), Map.of(), 0);
  }
}
