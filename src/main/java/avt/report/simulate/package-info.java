/** The reports of {@code simulate} and {@code replay}, with each mechanic's part. */
@NullMarked
package avt.report.simulate;

import org.jspecify.annotations.NullMarked;
