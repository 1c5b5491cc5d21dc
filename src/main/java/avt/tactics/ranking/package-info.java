/** Scores and verdicts. */
@NullMarked
package avt.tactics.ranking;

import org.jspecify.annotations.NullMarked;
