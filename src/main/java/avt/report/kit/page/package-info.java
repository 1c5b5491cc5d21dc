/** Self-contained HTML pages: a shell, text and charts, all rendered by escaping templates. */
@NullMarked
package avt.report.kit.page;

import org.jspecify.annotations.NullMarked;
