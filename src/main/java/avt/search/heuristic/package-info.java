/** Searchers that find good plans early in any game, and prove nothing. */
@NullMarked
package avt.search.heuristic;

import org.jspecify.annotations.NullMarked;
