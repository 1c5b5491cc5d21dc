package avt.search;

import avt.search.exact.ТочныйИскатель;
import avt.search.linear.ИскательГраницы;
import avt.search.linear.ИскательПлана;
import avt.search.heuristic.Дорожка;
import avt.search.packed.УпакованныйПоиск;
import java.util.ArrayList;
import java.util.function.Function;
import java.util.List;
import java.util.Optional;

/** The searchers that take part, in the order in which they start and win ties. */
final class Способы {
  /** Each gives a searcher, or nothing for a request that it cannot handle. */
  static final List<Function<Запрос, Optional<? extends Искатель>>> ВСЕ = все();

  private Способы() {}

  private static List<Function<Запрос, Optional<? extends Искатель>>> все() {
    var все = new ArrayList<Function<Запрос, Optional<? extends Искатель>>>();
    // Games that fit machine words and have constant prices.
    все.add(УпакованныйПоиск::для);

    // Any game, exactly.
    все.add(ТочныйИскатель::для);

    // Good plans early, with no proof.
    все.add(Дорожка::жадная);
    все.add(Дорожка::лучевая);

    // Linear relaxations.
    все.add(ИскательПлана::для);
    все.add(ИскательГраницы::для);

    return List.copyOf(все);
  }
}
