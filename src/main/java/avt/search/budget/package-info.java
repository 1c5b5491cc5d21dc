/** The budget bound: no income is higher than the best that all earnings so far could buy. */
@NullMarked
package avt.search.budget;

import org.jspecify.annotations.NullMarked;
