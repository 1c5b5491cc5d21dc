/** Production networks: converters and stores that pull resources through links. */
@NullMarked
package avt.mechanics.network;

import org.jspecify.annotations.NullMarked;
