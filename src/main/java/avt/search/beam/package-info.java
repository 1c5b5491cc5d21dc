/** Beam search over the graph of worlds. */
@NullMarked
package avt.search.beam;

import org.jspecify.annotations.NullMarked;
