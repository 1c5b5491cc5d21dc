/** A study as immutable data. */
@NullMarked
package avt.study;

import org.jspecify.annotations.NullMarked;
