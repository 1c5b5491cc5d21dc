package avt;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A plan and the world that it reaches. Here and throughout, times are periods, rounded to twelve
 * places from exact values.
 *
 * @param состояние every quantity, in the file's order
 */
public record Итог(BigDecimal время, Map<String, BigInteger> состояние, List<Ход> план) {
  public Итог {
    состояние = Collections.unmodifiableMap(new LinkedHashMap<>(состояние));
    план = List.copyOf(план);
  }
}
