/** The reports of {@code optimize}. */
@NullMarked
package avt.report.optimize;

import org.jspecify.annotations.NullMarked;
