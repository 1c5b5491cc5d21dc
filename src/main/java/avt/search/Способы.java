package avt.search;

import avt.search.exact.Обход;
import avt.search.exact.ТочныйИскатель;
import avt.search.linear.ИскательГраницы;
import avt.search.linear.ИскательПлана;
import avt.search.packed.УпакованныйПоиск;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The searchers that work beside the engine, in the order in which they start and win ties. */
final class Способы {
  /** Linear relaxations: slow to start, and tight only where goods are exchanged in large lots. */
  static final List<Function<Запрос, Optional<? extends Искатель>>> ЛИНЕЙНЫЕ =
      List.of(Способы::линейный, безМеханик(ИскательГраницы::для));

  /** Each gives a searcher, or nothing for a request that it cannot handle. */
  static final List<Function<Запрос, Optional<? extends Искатель>>> ВСЕ =
      List.of(
          // Games that fit machine words and have constant prices.
          безМеханик(УпакованныйПоиск::для),
          // Any game of the core rules, exactly.
          безМеханик(ТочныйИскатель::для),
          // Small games with mechanics.
          Обход::для,
          ЛИНЕЙНЫЕ.get(0),
          ЛИНЕЙНЫЕ.get(1));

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
