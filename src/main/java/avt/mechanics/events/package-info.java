/** Events, their choices, and the modifiers that events and actions apply. */
@NullMarked
package avt.mechanics.events;

import org.jspecify.annotations.NullMarked;
