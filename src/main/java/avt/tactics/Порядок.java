package avt.tactics;

import avt.rules.Действие;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A partial order of actions, closed under transitivity. */
final class Порядок {
  private final Map<Integer, BitSet> позже = new HashMap<>();

  boolean раньше(Действие одно, Действие другое) {
    BitSet после = позже.get(одно.номер());
    return после != null && после.get(другое.номер());
  }

  /** Adds a pair, unless the order already has it either way round. */
  void добавить(Действие первое, Действие второе) {
    if (первое.equals(второе) || раньше(первое, второе) || раньше(второе, первое)) {
      return;
    }
    var новые = new BitSet();
    новые.set(второе.номер());
    новые.or(позже.getOrDefault(второе.номер(), новые));
    позже.computeIfAbsent(первое.номер(), номер -> new BitSet()).or(новые);
    for (BitSet после : позже.values()) {
      if (после.get(первое.номер())) {
        после.or(новые);
      }
    }
  }

  /** Adds the pair that an answer states, if it is an answer about order. */
  void учесть(Вопрос вопрос, int ответ) {
    if (!вопрос.пара.isEmpty()) {
      добавить(вопрос.пара.get(ответ), вопрос.пара.get(1 - ответ));
    }
  }

  /** Whether a sequence keeps to this order. */
  boolean допускает(List<Действие> действия) {
    for (int и = 0; и < действия.size(); и++) {
      for (int к = 0; к < и; к++) {
        if (раньше(действия.get(и), действия.get(к))) {
          return false;
        }
      }
    }
    return true;
  }
}
