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
record Сверка(ЧерновикКогорт черновик) {
  /** Whether there is anything to take in, short of the budgets. */
  static boolean нужна(ПравилаКогорт правила, Население население, Обзор мир, КешЗначений кеш) {
    for (Род род : правила.роды()) {
      Население.Когорта когорта = население.когорты().get(род.номер());
      if (!мир.величина(род.величина()).числитель().equals(когорта.число())
          || (когорта.срок().signum() > 0
              && !когорта.срок().equals(кеш.срок(род.жизнь().orElseThrow())))) {
        return true;
      }
    }
    return false;
  }

  void провести() {
    var перемены = new ArrayList<BigInteger>();
    for (Популяция популяция : черновик.популяции) {
      перемены.add(
          черновик.мир.величина(популяция.род.величина()).числитель().subtract(популяция.число));
      if (популяция.срок.signum() > 0 && !черновик.мир.величина(популяция.род.величина()).ноль()) {
        BigInteger срок = черновик.кеш.срок(популяция.род.жизнь().orElseThrow());
        популяция.очередь.пересчитать(черновик.сейчас.до(), срок, популяция.срок);
        популяция.срок = срок;
      }
    }
    for (Популяция популяция : черновик.популяции) {
      BigInteger убыло = перемены.get(популяция.род.номер()).negate();
      if (убыло.signum() > 0) {
        var переходы = new Переходы(черновик);
        популяция.очередь.снятьСтарших(убыло);
        переходы.перенести(
            популяция,
            null,
            переходы.группа(популяция, null, Доли.выбрать(убыло, популяция.черты)),
            черновик.сейчас,
            0);
        популяция.убыло = популяция.убыло.subtract(убыло);
      }
    }
    // The guests that each kind is owed by newborn hosts.
    var спутники = new HashMap<Популяция, Map<Integer, BigInteger>>();
    for (int род : черновик.правила.порядокРождений()) {
      Популяция популяция = черновик.популяции.get(род);
      BigInteger прибыло = перемены.get(род).max(BigInteger.ZERO);
      if (прибыло.signum() > 0 || спутники.containsKey(популяция)) {
        родить(популяция, прибыло, спутники);
      }
    }
  }

  private void родить(
      Популяция популяция, BigInteger прибыло, Map<Популяция, Map<Integer, BigInteger>> спутники) {
    var хозяева = new TreeMap<>(спутники.getOrDefault(популяция, Map.of()));
    BigInteger число = хозяева.values().stream().reduce(прибыло, BigInteger::add);
    черновик
        .приютить(популяция, прибыло)
        .forEach((хозяин, сколько) -> хозяева.merge(хозяин, сколько, BigInteger::add));
    черновик.принять(
        популяция,
        черновик.чертыДля(популяция, Optional.empty(), new BigInteger[] {число}),
        хозяева,
        черновик.сейчас);
    // The quantity holds these already.
    популяция.прибыло = популяция.прибыло.subtract(прибыло);
    for (Сумма спутник : популяция.род.привязка().спутники()) {
      Популяция гости = Objects.requireNonNull(черновик.поВеличине(спутник.величина()));
      BigInteger сколько =
          черновик.целых(
              популяция.род.имя() + ".born_with." + гости.род.имя(),
              число.multiply(черновик.кеш.доля(спутник.формула())));
      if (сколько.signum() > 0) {
        спутники
            .computeIfAbsent(гости, новые -> new HashMap<>())
            .put(популяция.род.номер(), сколько);
      }
    }
  }
}
