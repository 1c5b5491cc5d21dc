/** Free search for the best plan, with bounds. */
@NullMarked
package avt.search;

import org.jspecify.annotations.NullMarked;
