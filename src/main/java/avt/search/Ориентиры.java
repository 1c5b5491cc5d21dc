package avt.search;

import avt.formula.Формула;
import avt.world.Мир;
import avt.world.Шаг;
import java.util.List;

/** What a play in a world with chance is for, and how far it has got. */
public interface Ориентиры {
  /** The conditions at which a wait must stop. */
  List<Формула> ожидаемые();

  /** Takes note of a step; true if merging it with a next order could erase what it has met. */
  boolean отметить(Шаг шаг, Мир мир);

  boolean окончено(Мир мир);

  /** Whether a plan may be so long; {@code сОжиданием} if it has a closing wait still to come. */
  boolean вмещает(int шагов, boolean сОжиданием);
}
