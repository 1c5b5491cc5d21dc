package avt.world;

import avt.formula.Границы;
import avt.formula.Дробь;
import avt.formula.Окружение;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A mechanic that limits how much of some quantities there can be. */
public interface СПределами {
  /** {@link Влияние#меняет}, given the only quantities that can be above 0 without it. */
  Set<Integer> меняет(Set<Integer> бывают);

  /** The most of a quantity that it leaves in any world within some ranges; null for no limit. */
  @Nullable Дробь предел(int величина, Границы границы);

  /** What it lacks to let the player hold so much of a quantity, once things stand so. */
  Нужда место(int величина, Дробь всего, Окружение потом);
}
