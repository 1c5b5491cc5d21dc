/** Graphs for reports: a layered layout, and DOT. */
@NullMarked
package avt.report.graph;

import org.jspecify.annotations.NullMarked;
