package avt.world;

import avt.rules.Действие;
import java.util.List;
import java.util.Set;

/**
 * What a mechanic may do to a game's quantities. It may claim too much, but never too little.
 *
 * @param обмены what it does that reads as an action with no limit; a position of -1 marks one that
 *     is not among the game's own
 * @param меняет the quantities that it may change in any other way
 * @param пополняет the quantities that a planner may wait for it to raise, with no luck needed
 */
public record Влияние(List<Действие> обмены, Set<Integer> меняет, Set<Integer> пополняет) {
  public Влияние {
    обмены = List.copyOf(обмены);
    меняет = Set.copyOf(меняет);
    пополняет = Set.copyOf(пополняет);
  }
}
