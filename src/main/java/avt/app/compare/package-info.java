/** Comparisons of a study's scenarios: once, under many seeds, or over a grid of values. */
@NullMarked
package avt.app.compare;

import org.jspecify.annotations.NullMarked;
