/** The graph of worlds, and the plans that are played and compared in it. */
@NullMarked
package avt.tactics.graph;

import org.jspecify.annotations.NullMarked;
