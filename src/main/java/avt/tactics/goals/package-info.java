/** What a stage asks for, how far a plan has got with it, and when it cannot be done. */
@NullMarked
package avt.tactics.goals;

import org.jspecify.annotations.NullMarked;
