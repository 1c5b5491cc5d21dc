/** Annealing on the list of orders, and the removal of useless steps. */
@NullMarked
package avt.search.improve;

import org.jspecify.annotations.NullMarked;
