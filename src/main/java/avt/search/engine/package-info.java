/** The beam search and the improver as one searcher, on all cores. */
@NullMarked
package avt.search.engine;

import org.jspecify.annotations.NullMarked;
