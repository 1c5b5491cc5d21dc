/** Turns documents into games, studies and plans, or refuses them with located errors. */
@NullMarked
package avt.input;

import org.jspecify.annotations.NullMarked;
