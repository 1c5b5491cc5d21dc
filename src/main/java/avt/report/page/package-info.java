/** Self-contained HTML pages: a shell, text and charts, all rendered by escaping templates. */
@NullMarked
package avt.report.page;

import org.jspecify.annotations.NullMarked;
