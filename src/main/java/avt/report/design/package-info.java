/** The answers to a game designer's questions, as text, JSON and pages. */
@NullMarked
package avt.report.design;

import org.jspecify.annotations.NullMarked;
