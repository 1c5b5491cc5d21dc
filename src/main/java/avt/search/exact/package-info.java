/** Complete search, bounds and proofs of impossibility for any game, on the simulator itself. */
@NullMarked
package avt.search.exact;

import org.jspecify.annotations.NullMarked;
