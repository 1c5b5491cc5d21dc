/** A game designer's questions: balance, tuning and sweeps of a game. */
@NullMarked
package avt.app.design;

import org.jspecify.annotations.NullMarked;
