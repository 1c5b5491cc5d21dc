package avt.app.design;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.rules.Действие;
import avt.world.Мир;
import avt.world.Сделка;
import avt.world.Шаг;
import avt.Балансировка;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a loop by the game's own rules, with no time passing. The player is lent what the first
 * round lacks. It passes if no later round gains less than the first, and no limit comes nearer.
 */
final class ПроверкаЦикла {
  private static final int КРУГОВ = 1000;

  /** A loop with a delay leaves its orders under way, which makes each round slower to play. */
  private static final int КРУГОВ_С_ЗАДЕРЖКОЙ = 100;

  /** The most units that are priced one by one, in all rounds. */
  private static final long ПРЕДЕЛ_ШТУК = 100_000;

  private final Map<Действие, Дробь> круг;
  private Мир мир;

  private ПроверкаЦикла(Мир мир, Map<Действие, Дробь> круг) {
    this.мир = мир;
    this.круг = круг;
  }

  /** Tries each action as the first, since a condition may hold only after another. */
  static Optional<Балансировка.Цикл> сыграть(Мир мир, Map<Действие, Дробь> круг) {
    var порядок = new ArrayList<>(круг.entrySet());
    Optional<Балансировка.Цикл> цикл = Optional.empty();
    for (int и = 0; и < порядок.size() && цикл.isEmpty(); и++) {
      try {
        цикл = new ПроверкаЦикла(мир, ImmutableMap.copyOf(порядок)).сыграть();
      } catch (Отказ безЗначения) {
        return Optional.empty();
      }
      Collections.rotate(порядок, -1);
    }
    return цикл;
  }

  private Optional<Балансировка.Цикл> сыграть() {
    int заказов = мир.заказы().size();
    Дробь[] первый = круг(true);
    if (первый == null || Arrays.stream(первый).allMatch(Дробь::ноль)) {
      return Optional.empty();
    }
    boolean мгновенно = мир.заказы().size() == заказов;
    long штук =
        круг.entrySet().stream()
            .filter(оно -> оно.getKey().поштучно())
            .mapToLong(оно -> оно.getValue().вЦелое())
            .sum();
    long кругов = Math.min(мгновенно ? КРУГОВ : КРУГОВ_С_ЗАДЕРЖКОЙ, 2 + ПРЕДЕЛ_ШТУК / (1 + штук));
    for (int и = 1; и < кругов; и++) {
      Дробь[] новый = круг(!мгновенно);
      if (новый == null
          || IntStream.range(0, новый.length)
              .anyMatch(номер -> новый[номер].меньше(первый[номер]))) {
        return Optional.empty();
      }
    }
    var действия = new LinkedHashMap<String, BigInteger>();
    круг.forEach((действие, единиц) -> действия.put(действие.имя(), единиц.числитель()));
    var прибыль = new LinkedHashMap<String, BigInteger>();
    IntStream.range(0, первый.length)
        .filter(номер -> !первый[номер].ноль())
        .forEach(номер -> прибыль.put(мир.игра().имя(номер), первый[номер].числитель()));
    return Optional.of(new Балансировка.Цикл(действия, прибыль, мгновенно));
  }

  /**
   * What one round adds, counting orders under way; null if it is illegal, or uses something up.
   */
  private Дробь @Nullable [] круг(boolean взаймы) {
    List<Дробь> былоДоЛимита = доЛимита();
    Дробь[] прибыль = Мир.нули(мир.игра().величины().size());
    for (var часть : круг.entrySet()) {
      var заказ = new Шаг.Заказать(часть.getKey(), часть.getValue());
      if (взаймы) {
        одолжить(заказ);
      }
      Мир после = мир.после(заказ).orElse(null);
      if (после == null) {
        return null;
      }
      Дробь[] было = мир.сЗаказами();
      Дробь[] стало = после.сЗаказами();
      Arrays.setAll(прибыль, номер -> прибыль[номер].плюс(стало[номер]).минус(было[номер]));
      мир = после;
    }
    boolean ближе =
        Streams.zip(доЛимита().stream(), былоДоЛимита.stream(), Дробь::меньше).anyMatch(да -> да);
    return ближе || Arrays.stream(прибыль).anyMatch(число -> число.знак() < 0) ? null : прибыль;
  }

  private List<Дробь> доЛимита() {
    return круг.keySet().stream()
        .flatMap(оно -> оно.лимит().map(лимит -> лимит.значение(мир).минус(мир.счёт(оно))).stream())
        .toList();
  }

  private void одолжить(Шаг.Заказать заказ) {
    Map<Integer, Дробь> нехватка = new Сделка(мир, заказ).нехватка();
    мир =
        мир.изменить(
            черновик ->
                нехватка.forEach(
                    (номер, сколько) ->
                        черновик.задать(номер, черновик.величина(номер).плюс(сколько))));
  }
}
