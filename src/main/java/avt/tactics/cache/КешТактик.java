package avt.tactics.cache;

import avt.formula.Формула;
import avt.study.Этап;
import avt.world.Мир;
import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * The tactical cache: a stage's winning order and method, by the results of the study's checks.
 * Without checks, only the very same world matches.
 *
 * <p>Stages take their places in it in declared order, and each sees just what the earlier ones
 * found. So they may be planned on any number of threads, provided earlier ones start first.
 */
public final class КешТактик {
  /** One stage of one scenario. It must be closed, whether or not it is ever planned. */
  public final class Ячейка implements AutoCloseable {
    private final Этап этап;
    private final boolean последний;
    private final CompletableFuture<Boolean> прежниеИскали;
    private final CompletableFuture<Boolean> искала = new CompletableFuture<>();
    private final CompletableFuture<Optional<Опыт>> итог = new CompletableFuture<>();
    private Optional<Опыт> запись = Optional.empty();

    private Ячейка(Этап этап, boolean последний) {
      this.этап = этап;
      this.последний = последний;
      List<Object> подпись = List.of(этап.подпись(), последний);
      прежниеИскали = очереди.getOrDefault(подпись, CompletableFuture.completedFuture(true));
      очереди.put(подпись, прежниеИскали.thenCompose(готово -> искала));
    }

    /**
     * The latest tactic of an equal stage whose start matches this world: from this run, else from
     * an earlier one.
     */
    public Optional<Опыт> найти(Мир мир, boolean читать) {
      String ключ =
          String.join(", ", этап.подпись())
              + (последний ? " (last): " : ": ")
              + условия(проверки, мир);
      прежниеИскали.join();
      var прежняя = записи.put(ключ, итог);
      первые.putIfAbsent(ключ, итог);
      искала.complete(true);
      if (читать) {
        запись = прежняя == null ? Optional.ofNullable(опыт.get(ключ)) : прежняя.join();
      }
      return запись;
    }

    /** Whether a tactic was tested by an earlier run. */
    public boolean изФайла(Опыт найденный) {
      return прежние.contains(найденный);
    }

    public void запомнить(Опыт новая) {
      запись = Optional.of(новая);
    }

    @Override
    public void close() {
      искала.complete(true);
      итог.complete(запись);
    }
  }

  private final List<Формула> проверки;
  private final Map<List<Object>, CompletableFuture<Boolean>> очереди = new HashMap<>();
  private final Map<String, Опыт> опыт;
  private final Set<Опыт> прежние = Sets.newIdentityHashSet();

  /** A later run needs the first tactic under each key: from it, that run retraces this one. */
  private final Map<String, CompletableFuture<Optional<Опыт>>> первые = new ConcurrentHashMap<>();

  private final Map<String, CompletableFuture<Optional<Опыт>>> записи = new ConcurrentHashMap<>();

  public КешТактик(List<Формула> проверки, Map<String, Опыт> опыт) {
    this.опыт = опыт;
    прежние.addAll(опыт.values());
    this.проверки = проверки;
  }

  public Ячейка занять(Этап этап, boolean последний) {
    return new Ячейка(этап, последний);
  }

  public Map<String, Опыт> опыт() {
    var итоги = new TreeMap<String, Опыт>();
    первые.forEach((ключ, итог) -> итог.join().ifPresent(запись -> итоги.put(ключ, запись)));
    return итоги;
  }

  /**
   * What must match for a verdict to be reused: the checks' results, or without checks the whole
   * world.
   */
  public static String условия(List<Формула> проверки, Мир мир) {
    return проверки.isEmpty()
        ? мир.хеш()
        : проверки.stream()
            .map(проверка -> проверка.верна(мир) ? "1" : "0")
            .collect(Collectors.joining());
  }

  public Map<String, Boolean> проверить(Мир мир) {
    return проверить(проверки, мир);
  }

  /** The result of each check, by its text. */
  public static Map<String, Boolean> проверить(List<Формула> проверки, Мир мир) {
    var итоги = new LinkedHashMap<String, Boolean>();
    проверки.forEach(проверка -> итоги.put(проверка.текст(), проверка.верна(мир)));
    return итоги;
  }
}
