/** A plan as rows for a player: prices, waits, visits and slack. */
@NullMarked
package avt.app.orders;

import org.jspecify.annotations.NullMarked;
