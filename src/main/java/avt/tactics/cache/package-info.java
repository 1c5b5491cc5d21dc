/** Tested tactics, kept for equal stages. */
@NullMarked
package avt.tactics.cache;

import org.jspecify.annotations.NullMarked;
