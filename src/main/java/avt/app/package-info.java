/** The use cases behind the API. Here is what they share: an opened game and its requests. */
@NullMarked
package avt.app;

import org.jspecify.annotations.NullMarked;
