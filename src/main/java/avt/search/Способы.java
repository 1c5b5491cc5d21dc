package avt.search;

import avt.search.exact.Обход;
import avt.search.exact.ТочныйИскатель;
import avt.search.heuristic.Дорожка;
import avt.search.linear.ИскательГраницы;
import avt.search.linear.ИскательПлана;
import avt.search.packed.УпакованныйПоиск;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The searchers that take part, in the order in which they start and win ties. */
final class Способы {
  /** Each gives a searcher, or nothing for a request that it cannot handle. */
  static final List<Function<Запрос, Optional<? extends Искатель>>> ВСЕ =
      List.of(
          // Games that fit machine words and have constant prices.
          безМеханик(УпакованныйПоиск::для),
          // Any game of the core rules, exactly.
          безМеханик(ТочныйИскатель::для),
          // Small games with mechanics.
          Обход::для,
          // Good plans early, with no proof.
          Дорожка::жадная,
          Дорожка::лучевая,
          // Linear relaxations.
          Способы::линейный,
          безМеханик(ИскательГраницы::для));

  private Способы() {}

  /**
   * Its drafts ignore mechanics, but every plan is replayed with them. Where a mechanic makes the
   * quantities, the drafts have nothing to go by.
   */
  private static Optional<ИскательПлана> линейный(Запрос запрос) {
    return запрос.начало().механики().stream().allMatch(м -> м.читает(запрос.игра()).isEmpty())
        ? ИскательПлана.для(запрос)
        : Optional.empty();
  }

  /** For a searcher whose model or proofs know only the core rules. */
  private static Function<Запрос, Optional<? extends Искатель>> безМеханик(
      Function<Запрос, Optional<? extends Искатель>> способ) {
    return запрос -> запрос.игра().дополнения().есть() ? Optional.empty() : способ.apply(запрос);
  }
}
