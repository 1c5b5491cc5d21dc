/** Tactical hypotheses: the rival ways to serve a goal. */
@NullMarked
package avt.tactics.ways;

import org.jspecify.annotations.NullMarked;
