/** The public Java API of avt. Every other package is internal. */
@NullMarked
package avt;

import org.jspecify.annotations.NullMarked;
