/** The compiled game: its formulas as terms, who gives and spends what, and the fast world. */
@NullMarked
package avt.model;

import org.jspecify.annotations.NullMarked;
