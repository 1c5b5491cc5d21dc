/** A plan as a list of orders, each placed as soon as it is legal. */
@NullMarked
package avt.search.orders;

import org.jspecify.annotations.NullMarked;
