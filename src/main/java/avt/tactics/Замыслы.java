package avt.tactics;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Plans made on forecasts before anything unexpected has happened. Those are the same under every
 * seed, so the runs of one study share them. Thread-safe.
 */
public final class Замыслы {
  private static final int ПРЕДЕЛ = 256;

  private final Map<Object, Supplier<Замысел>> готовые = new ConcurrentHashMap<>();

  /** The plan that a forecast favours, if it has one, and the verdicts that led to it. */
  record Замысел(Optional<Попытка> попытка, List<РезультатЭтапа.Вывод> выводы, boolean урезан) {}

  Замысел найти(Object ключ, Supplier<Замысел> работа) {
    return готовые.size() >= ПРЕДЕЛ && !готовые.containsKey(ключ)
        ? работа.get()
        : готовые.computeIfAbsent(ключ, новый -> Suppliers.memoize(работа::get)).get();
  }
}
