/** Errors and reasons as keys with arguments, and the places in files that they point to. */
@NullMarked
package avt.message;

import org.jspecify.annotations.NullMarked;
