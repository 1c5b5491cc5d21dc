package avt.world;

import avt.formula.Переменная;
import avt.rules.Действие;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Set;

/**
 * What a mechanic may do to a game's quantities. It may claim too much, but never too little.
 *
 * @param обмены what it does that reads as an action with no limit; a position of -1 marks one that
 *     is not among the game's own
 * @param меняет the quantities that it may change in any other way
 * @param пополняет those of them that a planner may wait for it to raise
 * @param читает the variables on which those changes, and its own values, depend
 * @param копит whether its slice may grow while the quantities do not, so that no dead end is
 *     proved
 */
public record Влияние(
    List<Действие> обмены,
    Set<Integer> меняет,
    Set<Integer> пополняет,
    Set<Переменная> читает,
    boolean копит) {
  public Влияние {
    обмены = List.copyOf(обмены);
    меняет = Set.copyOf(меняет);
    пополняет = Set.copyOf(пополняет);
    читает = ImmutableSet.copyOf(читает);
  }
}
