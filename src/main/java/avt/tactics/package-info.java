/** АВТ: from one stage to its best plan. */
@NullMarked
package avt.tactics;

import org.jspecify.annotations.NullMarked;
