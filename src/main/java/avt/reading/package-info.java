/** The tools that every reader of a file's sections shares, and the way a mechanic plugs in. */
@NullMarked
package avt.reading;

import org.jspecify.annotations.NullMarked;
