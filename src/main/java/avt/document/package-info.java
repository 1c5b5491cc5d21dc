/** A parsed YAML or JSON file whose nodes know their line and column. */
@NullMarked
package avt.document;

import org.jspecify.annotations.NullMarked;
