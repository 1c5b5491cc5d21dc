/** Replays a written plan, and explains what holds an order back. */
@NullMarked
package avt.app.replay;

import org.jspecify.annotations.NullMarked;
