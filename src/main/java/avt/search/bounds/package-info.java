/** Bounds on every plan, worked out from the compiled game. */
@NullMarked
package avt.search.bounds;

import org.jspecify.annotations.NullMarked;
