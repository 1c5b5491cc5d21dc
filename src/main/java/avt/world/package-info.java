/** The one simulator: states, worlds, steps and exact time. */
@NullMarked
package avt.world;

import org.jspecify.annotations.NullMarked;
