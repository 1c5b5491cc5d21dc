/** Exact numbers and the formula language. */
@NullMarked
package avt.formula;

import org.jspecify.annotations.NullMarked;
