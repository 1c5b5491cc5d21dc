/** The games that ship in the jar. */
@NullMarked
package avt.report.library;

import org.jspecify.annotations.NullMarked;
