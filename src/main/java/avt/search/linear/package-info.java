/** Plans and bounds from time-stepped linear models of a game. */
@NullMarked
package avt.search.linear;

import org.jspecify.annotations.NullMarked;
