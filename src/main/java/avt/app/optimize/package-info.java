/** A free search, from its request and starting plan to its public result. */
@NullMarked
package avt.app.optimize;

import org.jspecify.annotations.NullMarked;
