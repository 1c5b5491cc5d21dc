package avt;

import com.google.common.collect.ImmutableMap;
import java.math.BigInteger;
import java.util.Map;

/**
 * How the orders of a plan differ from those of an earlier one, in units by action. The k-th unit
 * of an action in one plan is its k-th unit in the other. Waits are not compared.
 *
 * @param раньше units that now come before orders that they used to follow
 * @param позже units that now follow orders that they used to come before
 */
public record РазницаЗаказов(
    Map<String, BigInteger> добавлены,
    Map<String, BigInteger> убраны,
    Map<String, BigInteger> раньше,
    Map<String, BigInteger> позже) {
  public РазницаЗаказов {
    добавлены = ImmutableMap.copyOf(добавлены);
    убраны = ImmutableMap.copyOf(убраны);
    раньше = ImmutableMap.copyOf(раньше);
    позже = ImmutableMap.copyOf(позже);
  }

  /** Whether both plans have the same orders in the same sequence. */
  public boolean пуста() {
    return добавлены.isEmpty() && убраны.isEmpty() && раньше.isEmpty() && позже.isEmpty();
  }
}
