package avt.mechanics.cohorts;

import avt.message.Отказ;
import avt.rules.Сумма;
import avt.world.Обзор;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Takes in what other rules have done. A rise in a kind's quantity is a birth, a fall takes the
 * oldest members, a new lifespan may rescale batches, and whoever a budget cannot hold steps down.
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
      if (стадо.срок.signum() > 0) {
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
    for (Стадо стадо : перепись.стада) {
      BigInteger прибыло = перемены.get(стадо.род.номер());
      if (прибыло.signum() > 0) {
        родить(стадо, прибыло, перепись.приютить(стадо, прибыло), 0);
        // The quantity holds these already.
        стадо.прибыло = стадо.прибыло.subtract(прибыло);
      }
    }
  }

  private void родить(
      Стадо стадо, BigInteger число, Map<Integer, BigInteger> хозяева, int глубина) {
    if (глубина > перепись.стада.size()) {
      throw new Отказ(стадо.род.место(), "cohorts.born_with_itself", стадо.род.имя());
    }
    перепись.принять(
        стадо,
        перепись.чертыДля(стадо, Optional.empty(), new BigInteger[] {число}),
        хозяева,
        перепись.сейчас);
    for (Сумма спутник : стадо.род.привязка().спутники()) {
      Стадо гости = Objects.requireNonNull(перепись.поВеличине(спутник.величина()));
      BigInteger сколько =
          перепись.целых(
              стадо.род.имя() + ".born_with." + гости.род.имя(),
              число.multiply(перепись.ставки.доля(спутник.формула())));
      if (сколько.signum() > 0) {
        родить(гости, сколько, Map.of(стадо.род.номер(), сколько), глубина + 1);
      }
    }
  }

  /** A step down may itself shrink a supply, so it goes on until all fit. True if anyone moved. */
  boolean вместить() {
    boolean понижены = false;
    while (!перепись.устав.бюджеты().isEmpty()) {
      перепись.огласить();
      if (!new Вместимость(перепись, new Ставки(перепись.мир)).соблюсти()) {
        break;
      }
      понижены = true;
    }
    return понижены;
  }
}
