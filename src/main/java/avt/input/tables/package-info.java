/** Reads tables: inline, from CSV, or from a workbook. */
@NullMarked
package avt.input.tables;

import org.jspecify.annotations.NullMarked;
