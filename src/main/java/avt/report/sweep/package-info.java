/** The reports of {@code sweep}. */
@NullMarked
package avt.report.sweep;

import org.jspecify.annotations.NullMarked;
