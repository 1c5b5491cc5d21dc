/** The rows of a plan, for a terminal, a page, a table and a calendar. */
@NullMarked
package avt.report.orders;

import org.jspecify.annotations.NullMarked;
