/** Writes tables, templates and short forms out as the core rules, before those are read. */
@NullMarked
package avt.input.templates;

import org.jspecify.annotations.NullMarked;
