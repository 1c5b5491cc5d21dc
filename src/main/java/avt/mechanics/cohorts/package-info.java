/** Populations that age in batches. The work follows the kinds and batches, never the members. */
@NullMarked
package avt.mechanics.cohorts;

import org.jspecify.annotations.NullMarked;
