/** From goals to moves, under the rule of priority. */
@NullMarked
package avt.tactics.moves;

import org.jspecify.annotations.NullMarked;
