package avt.search;

import avt.formula.Дробь;
import avt.message.Сообщение;
import avt.world.Надзор;
import avt.world.Шаг;
import com.google.common.base.Throwables;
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
 * An anytime search. Several searchers work side by side in rounds of counted work, and share what
 * they found only between rounds, in a fixed order. So only a run that is cut short can vary.
 */
public final class Поиск {
  private static final int ДОЛЯ_ПЕРВОГО = 128;
  private static final int ПЕРВАЯ_ДОЛЯ = 8;
  private static final int НАИБОЛЬШАЯ_ДОЛЯ = 256;
  private static final long ОПРОС_МС = 20;

  /** Once the value is proved, shorter plans are sought for this much work at most. */
  private static final int РАБОТЫ_НА_СОКРАЩЕНИЕ = 500;

  private final Запрос запрос;
  private final Срок срок;
  private final Надзор надзор;
  private final long начат = System.nanoTime();
  private final List<Участник> участники = new ArrayList<>();
  private volatile boolean остановлен;
  private Сводка сводка = Сводка.ПУСТАЯ;

  /** A searcher that is built at its first slice, so that a quick proof pays for no other. */
  private final class Участник {
    final Function<Запрос, Optional<? extends Искатель>> способ;
    @Nullable Искатель искатель;
    volatile boolean жив = true;

    Участник(Function<Запрос, Optional<? extends Искатель>> способ) {
      this.способ = способ;
    }

    void искать(Доска доска, int работа) {
      искатель = искатель == null ? способ.apply(запрос).orElse(null) : искатель;
      жив = искатель != null && искатель.искать(доска, работа);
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

  /** The same, starting from some plans that are already known. */
  public static Сводка провести(
      Запрос запрос, Срок срок, Надзор надзор, List<List<Шаг>> известные) {
    return new Поиск(запрос, срок, надзор).провести(Способы.ВСЕ, известные);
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
    var начальная = доска();
    начальная.предложить(List.of());
    известные.forEach(начальная::предложить);
    учесть(начальная);
    // The first searcher has a slice to itself: where it applies, it often settles everything.
    if (!участники.isEmpty()) {
      var доска = доска();
      участники.get(0).искать(доска, (int) Math.min(срок.работа(), ДОЛЯ_ПЕРВОГО));
      учесть(доска);
    }
    if (!сводка.исчерпано()) {
      var потоки = new ForkJoinPool(Runtime.getRuntime().availableProcessors());
      try {
        круги(потоки);
      } finally {
        остановлен = true;
        потоки.shutdownNow();
      }
    }
    return сводка;
  }

  private void круги(ForkJoinPool потоки) {
    участники.removeIf(участник -> !участник.жив);
    long осталось = срок.работа();
    int доля = ПЕРВАЯ_ДОЛЯ;
    while (осталось > 0 && !сводка.исчерпано() && !пора() && !участники.isEmpty()) {
      круг(потоки, доля);
      осталось =
          Math.min(осталось - доля, сводка.оптимальна() ? РАБОТЫ_НА_СОКРАЩЕНИЕ : Long.MAX_VALUE);
      доля = (int) Math.min(осталось, Math.min(доля * 2, НАИБОЛЬШАЯ_ДОЛЯ));
      участники.removeIf(участник -> !участник.жив);
    }
  }

  private void круг(ForkJoinPool потоки, int работа) {
    var доски = new ArrayList<Доска>();
    var задания = new ArrayList<CompletableFuture<Void>>();
    for (Участник участник : участники) {
      var доска = доска();
      доски.add(доска);
      задания.add(CompletableFuture.runAsync(() -> участник.искать(доска, работа), потоки));
    }
    задания.forEach(this::дождаться);
    доски.forEach(this::учесть);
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

  private double прошло() {
    return срок.время()
        .map(время -> (System.nanoTime() - начат) / (1e6 * Math.max(1, время.toMillis())))
        .orElse(0.0);
  }

  private boolean пора() {
    if (!остановлен && (прошло() >= 1 || надзор.хватит())) {
      остановлен = true;
    }
    return остановлен;
  }

  private void доложить() {
    надзор.сообщить(Math.min(1, прошло()), положение());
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
