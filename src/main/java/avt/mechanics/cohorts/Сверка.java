package avt.mechanics.cohorts;

import avt.rules.Сумма;
import avt.world.Обзор;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Takes in what other rules have done. A rise in a kind's quantity is a birth, a fall takes the
 * oldest members, and a new lifespan may rescale batches.
 */
record Сверка(Перепись перепись) {
  /** Whether there is anything to take in, short of the budgets. */
  static boolean нужна(Устав устав, Население население, Обзор мир, Ставки ставки) {
    for (Род род : устав.роды()) {
      Население.Когорта когорта = население.когорты().get(род.номер());
      if (!мир.величина(род.величина()).числитель().equals(когорта.число())
          || (когорта.срок().signum() > 0
              && !когорта.срок().equals(ставки.срок(род.жизнь().orElseThrow())))) {
        return true;
      }
    }
    return false;
  }

  void провести() {
    var перемены = new ArrayList<BigInteger>();
    for (Стадо стадо : перепись.стада) {
      перемены.add(перепись.мир.величина(стадо.род.величина()).числитель().subtract(стадо.число));
      if (стадо.срок.signum() > 0 && !перепись.мир.величина(стадо.род.величина()).ноль()) {
        BigInteger срок = перепись.ставки.срок(стадо.род.жизнь().orElseThrow());
        стадо.очередь.пересчитать(перепись.сейчас.до(), срок, стадо.срок);
        стадо.срок = срок;
      }
    }
    for (Стадо стадо : перепись.стада) {
      BigInteger убыло = перемены.get(стадо.род.номер()).negate();
      if (убыло.signum() > 0) {
        var переходы = new Переходы(перепись);
        стадо.очередь.снятьСтарших(убыло);
        переходы.перенести(
            стадо,
            null,
            переходы.группа(стадо, null, Доли.выбрать(убыло, стадо.черты)),
            перепись.сейчас,
            0);
        стадо.убыло = стадо.убыло.subtract(убыло);
      }
    }
    // The guests that each kind is owed by newborn hosts.
    var спутники = new HashMap<Стадо, Map<Integer, BigInteger>>();
    for (int род : перепись.устав.порядокРождений()) {
      Стадо стадо = перепись.стада.get(род);
      BigInteger прибыло = перемены.get(род).max(BigInteger.ZERO);
      if (прибыло.signum() > 0 || спутники.containsKey(стадо)) {
        родить(стадо, прибыло, спутники);
      }
    }
  }

  private void родить(
      Стадо стадо, BigInteger прибыло, Map<Стадо, Map<Integer, BigInteger>> спутники) {
    var хозяева = new TreeMap<>(спутники.getOrDefault(стадо, Map.of()));
    BigInteger число = хозяева.values().stream().reduce(прибыло, BigInteger::add);
    перепись
        .приютить(стадо, прибыло)
        .forEach((хозяин, сколько) -> хозяева.merge(хозяин, сколько, BigInteger::add));
    перепись.принять(
        стадо,
        перепись.чертыДля(стадо, Optional.empty(), new BigInteger[] {число}),
        хозяева,
        перепись.сейчас);
    // The quantity holds these already.
    стадо.прибыло = стадо.прибыло.subtract(прибыло);
    for (Сумма спутник : стадо.род.привязка().спутники()) {
      Стадо гости = Objects.requireNonNull(перепись.поВеличине(спутник.величина()));
      BigInteger сколько =
          перепись.целых(
              стадо.род.имя() + ".born_with." + гости.род.имя(),
              число.multiply(перепись.ставки.доля(спутник.формула())));
      if (сколько.signum() > 0) {
        спутники.computeIfAbsent(гости, новые -> new HashMap<>()).put(стадо.род.номер(), сколько);
      }
    }
  }
}
