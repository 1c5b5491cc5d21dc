/** The reports of a comparison, and of one under many seeds. */
@NullMarked
package avt.report.compare;

import org.jspecify.annotations.NullMarked;
