/** An exact search in machine words, for games in which the effects of orders add up. */
@NullMarked
package avt.search.packed;

import org.jspecify.annotations.NullMarked;
