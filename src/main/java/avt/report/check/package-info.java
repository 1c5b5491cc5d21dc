/** The report of {@code check}. */
@NullMarked
package avt.report.check;

import org.jspecify.annotations.NullMarked;
