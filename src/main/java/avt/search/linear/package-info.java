/** Bounds from a linear program over steps of time. */
@NullMarked
package avt.search.linear;

import org.jspecify.annotations.NullMarked;
