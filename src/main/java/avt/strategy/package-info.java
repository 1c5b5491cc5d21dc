/** ПЧВСА: from hypotheses to scenarios to verdicts. */
@NullMarked
package avt.strategy;

import org.jspecify.annotations.NullMarked;
