/** What happened along a plan: stocks, ledgers, prices and each mechanic's part. */
@NullMarked
package avt.app.chronicle;

import org.jspecify.annotations.NullMarked;
