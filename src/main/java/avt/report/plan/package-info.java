/** The report of {@code plan}. */
@NullMarked
package avt.report.plan;

import org.jspecify.annotations.NullMarked;
