/** CSV files that open properly in Excel. */
@NullMarked
package avt.report.csv;

import org.jspecify.annotations.NullMarked;
