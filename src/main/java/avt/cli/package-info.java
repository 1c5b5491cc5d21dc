/** The command line. It uses only the public API and {@code avt.report}. */
@NullMarked
package avt.cli;

import org.jspecify.annotations.NullMarked;
