package avt.search;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.search.engine.Движок;
import avt.world.Надзор;
import avt.world.Шаг;
import com.google.common.base.Throwables;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An anytime search. The {@linkplain Движок engine} and the provers work side by side in rounds of
 * counted work, and share what they found only between rounds, in a fixed order. So only a run that
 * is cut short can vary.
 */
public final class Поиск {
  private static final int ДОЛЯ_ПЕРВОГО = 128;
  private static final int ПЕРВАЯ_ДОЛЯ = 8;
  private static final int МАЛАЯ_ДОЛЯ = 16;
  private static final int НАИБОЛЬШАЯ_ДОЛЯ = 128;
  private static final long ОПРОС_МС = 20;

  /** Once the value is proved, shorter plans are sought for this much work at most. */
  private static final int РАБОТЫ_НА_СОКРАЩЕНИЕ = 500;

  /** How long after the limit the last plan may still be judged. */
  private static final long ОТСРОЧКА_НС = 500_000_000;

  /** The part of that in which it may still be cleaned. */
  private static final long НА_ЧИСТКУ_НС = 100_000_000;

  private final Запрос запрос;
  private final Срок срок;
  private final Надзор надзор;
  private final long начат = System.nanoTime();
  private final List<Участник> участники = new ArrayList<>();
  private volatile @Nullable Движок движок;
  private volatile boolean остановлен;
  private Сводка сводка = Сводка.ПУСТАЯ;
  private long кругов;
  private long сделано;

  /** A searcher that is built at its first slice, so that a quick proof pays for no other. */
  private final class Участник {
    final Function<Запрос, Optional<? extends Искатель>> способ;
    @Nullable Искатель искатель;
    boolean жив = true;
    volatile boolean продолжит = true;
    @Nullable Доска доска;
    CompletableFuture<Void> задание = CompletableFuture.completedFuture(null);
    long последнийКруг;

    Участник(Function<Запрос, Optional<? extends Искатель>> способ) {
      this.способ = способ;
    }

    void искать(Доска своя, int работа) {
      искатель = искатель == null ? способ.apply(запрос).orElse(null) : искатель;
      движок = искатель instanceof Движок свой ? свой : движок;
      продолжит = искатель != null && искатель.искать(своя, работа);
    }
  }

  private Поиск(Запрос запрос, Срок срок, Надзор надзор) {
    this.запрос = запрос;
    this.срок = срок;
    this.надзор = надзор;
  }

  /** Searches until a proof, the limit or a request to stop. */
  public static Сводка провести(Запрос запрос, Срок срок, Надзор надзор) {
    return провести(запрос, срок, надзор, List.of());
  }

  /** The same, starting from some plans. The result is no worse than a legal one. */
  public static Сводка провести(
      Запрос запрос, Срок срок, Надзор надзор, List<List<Шаг>> известные) {
    var способы = new ArrayList<>(Способы.ВСЕ);
    способы.add(1, свой -> Optional.of(new Движок(свой, известные)));
    return new Поиск(запрос, срок, надзор).провести(способы, известные);
  }

  /** With one searcher alone, for a given amount of work. */
  public static Сводка одним(
      Function<Запрос, Optional<? extends Искатель>> способ, Запрос запрос, long работа) {
    return new Поиск(запрос, Срок.поРаботе(работа), Надзор.НИКАКОЙ)
        .провести(List.of(способ), List.of());
  }

  private Сводка провести(
      List<Function<Запрос, Optional<? extends Искатель>>> способы, List<List<Шаг>> известные) {
    способы.forEach(способ -> участники.add(new Участник(способ)));
    var начальная = new Доска(запрос, сводка, () -> false);
    известные.forEach(начальная::предложить);
    учесть(начальная);
    var доска = доска();
    доска.предложить(List.of());
    // The first searcher has a slice to itself: where it applies, it often settles everything.
    участники.get(0).доска = доска;
    участники.get(0).искать(доска, (int) Math.min(срок.работа(), ДОЛЯ_ПЕРВОГО));
    принять(участники.get(0));
    if (!сводка.исчерпано()) {
      Участник главный = участники.get(Math.min(1, участники.size() - 1));
      var потоки = new ForkJoinPool(Runtime.getRuntime().availableProcessors() + 2);
      try {
        круги(потоки, главный);
        boolean поЧасам = пора();
        if (поЧасам) {
          // The engine heeds the clock at once; a prover may be left behind.
          главный.задание.exceptionally(сбой -> null).join();
          участники.forEach(this::принять);
        }
        завершить(поЧасам);
        return поЧасам ? сводка.оборванная() : сводка;
      } finally {
        остановлен = true;
        потоки.shutdownNow();
      }
    }
    return сводка;
  }

  private void круги(ForkJoinPool потоки, Участник главный) {
    участники.removeIf(участник -> !участник.жив);
    long осталось = срок.работа();
    int доля = ПЕРВАЯ_ДОЛЯ;
    while (осталось > 0 && !сводка.исчерпано() && !пора() && !участники.isEmpty()) {
      круг(потоки, доля, главный);
      осталось =
          Math.min(осталось - доля, сводка.оптимальна() ? РАБОТЫ_НА_СОКРАЩЕНИЕ : Long.MAX_VALUE);
      доля = (int) Math.min(осталось, Math.min(доля * 2, НАИБОЛЬШАЯ_ДОЛЯ));
      участники.removeIf(участник -> !участник.жив);
    }
  }

  /** A prover's slice may run on beside several of the engine's, but ends at a round set ahead. */
  private void круг(ForkJoinPool потоки, int работа, Участник главный) {
    кругов++;
    сделано += работа;
    // Settled before anything starts, since it reads the engine.
    int[] периоды = участники.stream().mapToInt(участник -> кругов(участник, главный)).toArray();
    for (int и = 0; и < периоды.length; и++) {
      Участник участник = участники.get(и);
      int через = периоды[и];
      if (участник.доска == null && через > 0) {
        var доска = доска();
        участник.доска = доска;
        участник.последнийКруг = кругов + через - 1;
        int доля = через == 1 ? работа : Math.min(работа, МАЛАЯ_ДОЛЯ);
        участник.задание = CompletableFuture.runAsync(() -> участник.искать(доска, доля), потоки);
      }
    }
    for (Участник участник : участники) {
      if (участник.последнийКруг <= кругов || !главный.жив) {
        дождаться(участник.задание);
        if (пора()) {
          return;
        }
        принять(участник);
      }
    }
  }

  private void принять(Участник участник) {
    Доска доска = участник.доска;
    if (доска != null) {
      участник.доска = null;
      участник.жив = участник.продолжит;
      учесть(доска);
    }
  }

  /** A search that is limited by work, as in a test or a replanning, shares it equally. */
  private int кругов(Участник участник, Участник главный) {
    if (участник.equals(главный) || !главный.жив || срок.работа() < Long.MAX_VALUE) {
      return 1;
    }
    Движок свой = движок;
    return свой == null
        ? 0
        : Очерёдность.кругов(Способы.ЛИНЕЙНЫЕ.contains(участник.способ), свой, сводка, сделано);
  }

  /** The engine offers what it has kept back, and takes useless steps out of the best plan. */
  private void завершить(boolean поЧасам) {
    Движок свой = движок;
    if (свой != null && !сводка.исчерпано()) {
      long ещё = Math.max(НА_ЧИСТКУ_НС, Math.min(осталось(), 2 * ОТСРОЧКА_НС));
      long конец = System.nanoTime() - начат + ещё;
      long предел = срок.время().isEmpty() ? Long.MAX_VALUE / 2 : поЧасам ? конец : лимит();
      var доска =
          new Доска(
              запрос,
              сводка,
              () -> System.nanoTime() - начат > предел + ОТСРОЧКА_НС - НА_ЧИСТКУ_НС);
      свой.завершить(доска, поЧасам, () -> System.nanoTime() - начат > предел);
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

  private Доска доска() {
    return new Доска(запрос, сводка, this::пора);
  }

  private void учесть(Доска доска) {
    сводка = сводка.вместе(доска.сводка(), запрос.мишень());
    if (сводка.противоречива(запрос.мишень())) {
      throw new IllegalStateException("a plan beats a bound that was taken as proved: " + сводка);
    }
  }

  private long лимит() {
    return срок.время().map(Duration::toNanos).orElse(Long.MAX_VALUE);
  }

  private long осталось() {
    return лимит() - (System.nanoTime() - начат);
  }

  /** The rounds end early enough for the last plan to be cleaned and judged. */
  private boolean пора() {
    Движок свой = движок;
    long запас = свой == null ? 0 : Math.min(свой.нужноВремени(), лимит() / 4);
    if (!остановлен && (осталось() <= запас || надзор.хватит())) {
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
    return сводка
        .граница()
        .map(
            граница ->
                Сообщение.из(
                    "search.progress.gap",
                    округлить(значение),
                    округлить(граница),
                    округлить(граница.макс(значение).минус(граница.мин(значение)))))
        .orElseGet(() -> Сообщение.из("search.progress.best", округлить(значение)));
  }

  private static String округлить(Дробь число) {
    return Дробь.из(число.десятичная(3)).кратко();
  }
}
