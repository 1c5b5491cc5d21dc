package avt.tactics;

import avt.message.Сообщение;
import avt.tactics.goals.МодельЦелей;
import avt.tactics.ranking.Вывод;
import avt.world.План;
import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the runs of one study share under every seed: its compiled game, and the plans made on
 * forecasts before anything unexpected has happened. Thread-safe.
 */
public final class ОбщиеПрогнозы {
  private static final int ПРЕДЕЛ = 256;

  private final Map<Object, Supplier<Замысел>> готовые = new ConcurrentHashMap<>();
  private @Nullable МодельЦелей модель;

  /**
   * The plan that a forecast favours, and the verdicts that led to it.
   *
   * @param план if it has failed, as far as it got
   * @param целый whether it ends the stage: it is neither failed nor cut short
   */
  record Замысел(
      План план,
      Map<String, Integer> ответы,
      List<Сообщение> способ,
      boolean целый,
      Optional<Сообщение> провал,
      List<Вывод> выводы,
      boolean урезан) {}

  synchronized МодельЦелей модель(Supplier<МодельЦелей> сборка) {
    модель = модель == null ? сборка.get() : модель;
    return модель;
  }

  Замысел найти(Object ключ, Supplier<Замысел> работа) {
    return готовые.size() >= ПРЕДЕЛ && !готовые.containsKey(ключ)
        ? работа.get()
        : готовые.computeIfAbsent(ключ, новый -> Suppliers.memoize(работа::get)).get();
  }
}
