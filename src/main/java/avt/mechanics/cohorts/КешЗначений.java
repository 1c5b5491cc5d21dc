package avt.mechanics.cohorts;

import avt.formula.Дробь;
import avt.formula.Окружение;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.world.Сделка;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The values of formulas in one world, each worked out once, as {@link Доли}. */
final class КешЗначений {
  private final Окружение мир;
  private final Map<Формула, BigInteger> известные = new HashMap<>();

  КешЗначений(Окружение мир) {
    this.мир = мир;
  }

  /** Refuses a negative value. */
  BigInteger доля(Формула формула) {
    BigInteger доля = известные.get(формула);
    if (доля == null) {
      доля = Доли.из(точно(формула));
      известные.put(формула, доля);
    }
    return доля;
  }

  Дробь точно(Формула формула) {
    return Сделка.неотрицательное(формула, мир);
  }

  BigInteger[] доли(List<Формула> формулы) {
    var доли = new BigInteger[формулы.size()];
    Arrays.setAll(доли, и -> доля(формулы.get(и)));
    return доли;
  }

  BigInteger срок(Род.Жизнь жизнь) {
    BigInteger срок = доля(жизнь.срок());
    if (срок.signum() == 0) {
      throw жизнь.срок().отказ(Сообщение.из("cohorts.no_lifespan"), мир);
    }
    return срок;
  }
}
