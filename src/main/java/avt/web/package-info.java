/** The local workbench: a server over the public API and the reports. Its routes are internal. */
@NullMarked
package avt.web;

import org.jspecify.annotations.NullMarked;
