/** Graphs for reports: a layered layout, and DOT. */
@NullMarked
package avt.report.kit.graph;

import org.jspecify.annotations.NullMarked;
