/** Results as text and JSON. All wording comes from the dictionaries of {@code avt.message}. */
@NullMarked
package avt.report;

import org.jspecify.annotations.NullMarked;
