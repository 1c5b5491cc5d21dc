/** The complete beam search, and the rules that let it skip a world. */
@NullMarked
package avt.search.proof;

import org.jspecify.annotations.NullMarked;
