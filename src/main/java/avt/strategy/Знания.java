package avt.strategy;

import avt.tactics.cache.Опыт;
import avt.tactics.ranking.Приговор;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The verdicts kept for one set of rules and one study. Both maps are by the conditions under which
 * a verdict was reached.
 */
record Знания(Map<String, Стратегия> стратегии, Map<String, Опыт> тактики) {
  static final Знания НИКАКИХ = new Знания(Map.of(), Map.of());

  /** The winner, and the verdict on each strategic hypothesis. */
  record Стратегия(String победитель, Map<String, Приговор> приговоры) {
    Стратегия {
      приговоры = ImmutableMap.copyOf(приговоры);
    }

    static Optional<Стратегия> из(Истина истина) {
      var приговоры = new LinkedHashMap<String, Приговор>();
      истина.выводы().forEach(вывод -> приговоры.put(вывод.гипотеза().имя(), вывод.приговор()));
      return истина
          .победитель()
          .map(место -> new Стратегия(место.реализация().сценарий().имя(), приговоры));
    }
  }

  Знания {
    стратегии = ImmutableSortedMap.copyOf(стратегии);
    тактики = ImmutableSortedMap.copyOf(тактики);
  }

  Знания поверх(Знания прежние) {
    var всеСтратегии = new HashMap<>(прежние.стратегии);
    всеСтратегии.putAll(стратегии);
    var всеТактики = new HashMap<>(прежние.тактики);
    всеТактики.putAll(тактики);
    return new Знания(всеСтратегии, всеТактики);
  }
}
