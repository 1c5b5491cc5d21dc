package avt.search;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.search.engine.Движок;
import avt.search.orders.ЗадачаПоиска;
import avt.search.proof.Доказательство;
import avt.world.Надзор;
import avt.world.Шаг;
import avt.world.Ядра;
import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import com.google.common.primitives.Longs;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An anytime search of one compiled game. The {@linkplain Движок engine} finds plans and the
 * {@linkplain Доказательство proof} bounds them. They work side by side in rounds of counted work,
 * and share what they found only between rounds. So only a run that is cut short can vary.
 */
public final class Поиск {
  /** In a game of so few actions, the proof has so much work to itself, and often needs no more. */
  private static final int МАЛО_ДЕЙСТВИЙ = 6;

  private static final int ДОЛЯ_МАЛОЙ_ИГРЫ = 128;
  private static final int ДОЛЯ_С_МЕХАНИКАМИ = 50;
  private static final int ПЕРВАЯ_ДОЛЯ = 8;
  private static final int НАИБОЛЬШАЯ_ДОЛЯ = 128;

  /**
   * An engine that keeps gaining has the cores to itself for so much work. Merely starting the
   * proof costs a cold JVM more than a second, which a short search would pay for with its plan.
   */
  private static final int ФОРА_ДВИЖКА = 2500;

  /** The proof's slices in a round, once the engine has long found nothing. */
  private static final int ДОЛЕЙ_ПРИ_ЗАСТОЕ = 6;

  private static final long ОПРОС_МС = 20;

  /** Once the value is proved, shorter plans are sought for this much work at most. */
  private static final int РАБОТЫ_НА_СОКРАЩЕНИЕ = 500;

  /** How long after the limit the last plan may still be judged. */
  private static final long ОТСРОЧКА_НС = 500_000_000;

  /** The part of that in which it may still be cleaned. */
  private static final long НА_ЧИСТКУ_НС = 100_000_000;

  private final int ядер = Ядра.свободно();
  private final Запрос запрос;
  private final Срок срок;
  private final Надзор надзор;
  private final long начат;
  private final ЗадачаПоиска задача;
  private final Supplier<Движок> движок;
  private final Участник планы;
  private final Участник границы;
  private final Улучшения улучшения;
  private volatile long нужноВремени;
  private volatile boolean остановлен;
  private Сводка сводка = Сводка.ПУСТАЯ;
  private long сделано;

  /** A searcher that is built at its first slice, and the slice that it is at. */
  private final class Участник {
    final Supplier<? extends Искатель> искатель;
    boolean жив = true;
    volatile boolean продолжит = true;
    @Nullable Доска доска;
    CompletableFuture<Void> задание = CompletableFuture.completedFuture(null);

    Участник(Supplier<? extends Искатель> искатель) {
      this.искатель = искатель;
    }

    Runnable доля(int работа) {
      var своя = new Доска(запрос, сводка, Поиск.this::пора);
      доска = своя;
      return () -> продолжит = искатель.get().искать(своя, работа);
    }

    void начать(ForkJoinPool потоки, int работа) {
      if (жив) {
        задание = CompletableFuture.runAsync(доля(работа), потоки);
      }
    }

    void принять() {
      Доска своя = доска;
      if (своя != null) {
        доска = null;
        жив = продолжит;
        учесть(своя);
      }
    }
  }

  private Поиск(
      ЗадачаПоиска задача, long начат, Срок срок, Надзор надзор, List<List<Шаг>> известные) {
    this.задача = задача;
    this.начат = начат;
    запрос = задача.запрос;
    this.срок = срок;
    this.надзор = надзор;
    движок = Suppliers.memoize(() -> new Движок(задача, известные, ядер));
    планы = new Участник(движок);
    границы =
        new Участник(
            Suppliers.memoize(
                () ->
                    запрос
                        .ослабленный()
                        .<Искатель>map(ОслабленноеДоказательство::new)
                        .orElseGet(() -> new Доказательство(задача))));
    улучшения = new Улучшения(запрос.цельПоиска());
  }

  /** Searches until a proof, the limit or a request to stop. */
  public static Сводка провести(Запрос запрос, Срок срок, Надзор надзор) {
    return провести(запрос, срок, надзор, List.of());
  }

  /** The same, starting from some plans. The result is no worse than a legal one. */
  public static Сводка провести(
      Запрос запрос, Срок срок, Надзор надзор, List<List<Шаг>> известные) {
    var разведка = new ПредварительныйПоиск(запрос, срок, надзор, известные);
    return провести(запрос, разведка.конец(), разведка.остаток(), надзор, разведка.планы());
  }

  /** Whatever mechanics do after {@code конец} is left out. */
  static Сводка провести(
      Запрос запрос, Optional<Дробь> конец, Срок срок, Надзор надзор, List<List<Шаг>> известные) {
    long начат = System.nanoTime();
    return new Поиск(new ЗадачаПоиска(запрос, List.of(), конец), начат, срок, надзор, известные)
        .провести(известные);
  }

  private Сводка провести(List<List<Шаг>> известные) {
    var начальная = new Доска(запрос, сводка, () -> false);
    известные.forEach(начальная::предложить);
    запрос
        .начало()
        .ограничения()
        .нарушено(запрос.начало())
        .ifPresent(
            условие ->
                начальная.опровергнуть(Сообщение.из("schedule.broken_at_start", условие.текст())));
    учесть(начальная);
    var пустая = new Доска(запрос, сводка, this::пора);
    пустая.предложить(List.of());
    учесть(пустая);
    if (!сводка.исчерпано()
        && задача.полезные.size() <= МАЛО_ДЕЙСТВИЙ
        && задача.модель.простая()
        && запрос.ослабленный().isEmpty()) {
      // A short search must keep most of its time for the engine.
      long работа = срок.время().map(время -> 1 + Таймер.работа(время) / 16).orElse(Long.MAX_VALUE);
      границы.доля((int) Longs.min(работа, срок.работа(), ДОЛЯ_МАЛОЙ_ИГРЫ)).run();
      границы.принять();
    }
    if (сводка.исчерпано()) {
      return сводка;
    }
    var потоки = new ForkJoinPool(Math.max(2, ядер) + 2);
    try {
      круги(потоки);
      boolean поЧасам = пора();
      // The engine heeds the clock at once; the proof may be left behind.
      планы.задание.exceptionally(сбой -> null).join();
      планы.принять();
      if (поЧасам) {
        границы.принять();
      }
      завершить(поЧасам);
      return сводка.вКонце(поЧасам, улучшения.последнее(сделано));
    } finally {
      остановлен = true;
      потоки.shutdownNow();
    }
  }

  private void круги(ForkJoinPool потоки) {
    long осталось = срок.работа();
    int доля = ПЕРВАЯ_ДОЛЯ;
    while (!сводка.исчерпано() && !пора() && (планы.жив || границы.жив)) {
      if (сводка.оптимальна()) {
        осталось = Math.min(осталось, Math.min(сделано, РАБОТЫ_НА_СОКРАЩЕНИЕ));
      }
      доля = (int) Math.min(осталось, доля);
      if (доля <= 0) {
        return;
      }
      круг(потоки, доля);
      осталось -= доля;
      доля = Math.min(доля * 2, НАИБОЛЬШАЯ_ДОЛЯ);
    }
  }

  /** A search that is limited by work, as in a test or a replanning, shares it equally. */
  private void круг(ForkJoinPool потоки, int работа) {
    boolean поЧасам = срок.работа() == Long.MAX_VALUE;
    boolean застой = сделано > 0 && движок.get().застой();
    boolean почти = сделано > 0 && движок.get().почтиЗастой();
    планы.начать(потоки, работа);
    // Beyond the core rules only a small game can be proved, and that soon shows.
    boolean пора = задача.модель.простая() ? !поЧасам || почти : сделано < ДОЛЯ_С_МЕХАНИКАМИ;
    if (пора || !планы.жив || (поЧасам && сделано >= ФОРА_ДВИЖКА)) {
      boolean давно =
          поЧасам
              && застой
              && сделано >= ФОРА_ДВИЖКА / 5
              && (задача.модель.простая() || !планы.жив);
      границы.начать(потоки, давно ? ДОЛЕЙ_ПРИ_ЗАСТОЕ * работа : работа);
    }
    сделано += работа;
    for (Участник участник : List.of(планы, границы)) {
      дождаться(участник.задание);
      if (пора()) {
        return;
      }
      участник.принять();
    }
    нужноВремени = движок.get().нужноВремени();
    движок.get().значение().ifPresent(значение -> улучшения.учесть(значение, сделано, прошло()));
  }

  /** The engine offers what it has kept back, and takes useless steps out of the best plan. */
  private void завершить(boolean поЧасам) {
    if (!сводка.исчерпано()) {
      long ещё = Math.max(НА_ЧИСТКУ_НС, Math.min(осталось(), 2 * ОТСРОЧКА_НС));
      long конец = System.nanoTime() - начат + ещё;
      long предел = срок.время().isEmpty() ? Long.MAX_VALUE / 2 : поЧасам ? конец : лимит();
      var доска =
          new Доска(
              запрос,
              сводка,
              () -> System.nanoTime() - начат > предел + ОТСРОЧКА_НС - НА_ЧИСТКУ_НС);
      движок.get().завершить(доска, поЧасам, () -> System.nanoTime() - начат > предел);
      учесть(доска);
    }
  }

  /** Waits for a slice to end, or leaves it behind when time is up. */
  private void дождаться(Future<Void> задание) {
    while (!пора()) {
      try {
        задание.get(ОПРОС_МС, TimeUnit.MILLISECONDS);
        return;
      } catch (TimeoutException ещёИдёт) {
        доложить();
      } catch (InterruptedException прервано) {
        Thread.currentThread().interrupt();
        остановлен = true;
      } catch (ExecutionException сбой) {
        Throwables.throwIfUnchecked(Objects.requireNonNull(сбой.getCause()));
        throw new IllegalStateException(сбой);
      }
    }
  }

  private void учесть(Доска доска) {
    Сводка прежняя = сводка;
    сводка = сводка.вместе(доска.сводка(), запрос.цельПоиска());
    if (сводка.противоречива(запрос.цельПоиска())) {
      throw new IllegalStateException("a plan beats a bound that was taken as proved: " + сводка);
    }
    Находка лучшая = сводка.лучшая().orElse(null);
    if (лучшая != null) {
      улучшения.учесть(лучшая.значение().примерно(), сделано, прошло());
      if (!сводка.граница().equals(прежняя.граница())
          || !прежняя.лучшая().map(Находка::значение).equals(Optional.of(лучшая.значение()))) {
        надзор.рекорд(лучшая.план(), лучшая.значение(), полезнаяГраница(лучшая.значение()));
      }
    }
  }

  private long лимит() {
    return срок.время().map(Duration::toNanos).orElse(Long.MAX_VALUE);
  }

  private Duration прошло() {
    return Duration.ofNanos(System.nanoTime() - начат);
  }

  private long осталось() {
    return лимит() - (System.nanoTime() - начат);
  }

  /** The rounds end early enough for the last plan to be cleaned and judged. */
  private boolean пора() {
    if (!остановлен && (осталось() <= Math.min(нужноВремени, лимит() / 4) || надзор.хватит())) {
      остановлен = true;
    }
    return остановлен;
  }

  private void доложить() {
    надзор.сообщить(Math.min(1, 1 - (double) осталось() / Math.max(1, лимит())), положение());
  }

  private Сообщение положение() {
    if (сводка.лучшая().isEmpty()) {
      return Сообщение.из("search.progress.none");
    }
    Дробь значение = сводка.лучшая().get().значение();
    return полезнаяГраница(значение)
        .map(
            граница ->
                Сообщение.из(
                    "search.progress.gap",
                    округлить(значение),
                    округлить(граница),
                    округлить(граница.макс(значение).минус(граница.мин(значение)))))
        .orElseGet(() -> Сообщение.из("search.progress.best", округлить(значение)));
  }

  private Optional<Дробь> полезнаяГраница(Дробь значение) {
    return сводка.граница().filter(граница -> Сводка.полезна(граница, значение, запрос));
  }

  private static String округлить(Дробь число) {
    return Дробь.из(число.десятичная(3)).кратко();
  }
}
