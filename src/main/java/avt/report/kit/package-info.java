/** What every command's report shares: words, tables, JSON and safe writing of files. */
@NullMarked
package avt.report.kit;

import org.jspecify.annotations.NullMarked;
