/** A game as immutable data. */
@NullMarked
package avt.rules;

import org.jspecify.annotations.NullMarked;
