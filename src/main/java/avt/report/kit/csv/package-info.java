/** CSV files that open properly in Excel. */
@NullMarked
package avt.report.kit.csv;

import org.jspecify.annotations.NullMarked;
