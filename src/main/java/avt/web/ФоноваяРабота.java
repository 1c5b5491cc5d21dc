package avt.web;

import avt.report.kit.Слова;
import avt.Итог;
import avt.Наблюдатель;
import avt.Пояснение;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;

/** One piece of long work: how it stands, and whether it is to stop. */
final class ФоноваяРабота implements Наблюдатель {
  /** A search's best plan so far. */
  record Рекорд(BigDecimal значение, Optional<BigDecimal> граница, Supplier<Итог> план) {}

  /** Making a view takes a core from the search, so it gets at most one part in so many. */
  private static final int ДОЛЯ_НА_ПОКАЗ = 8;

  private final Слова слова;
  private final AtomicReference<@Nullable Рекорд> рекорд = new AtomicReference<>();
  private volatile Map<String, Object> ход = Map.of();
  private volatile Function<Рекорд, Object> вид = любой -> Map.of();
  private volatile boolean остановлено;
  private long следующийПоказ = System.nanoTime();

  ФоноваяРабота(Слова слова) {
    this.слова = слова;
  }

  @Override
  public void сообщить(double доля, Пояснение что) {
    ход = Map.of("share", доля, "text", слова.пояснение(что));
  }

  @Override
  public void рекорд(BigDecimal значение, Optional<BigDecimal> граница, Supplier<Итог> план) {
    рекорд.set(new Рекорд(значение, граница, план));
  }

  @Override
  public boolean хватит() {
    return остановлено;
  }

  void остановить() {
    остановлено = true;
  }

  void показывать(Function<Рекорд, Object> как) {
    вид = как;
  }

  /** For work that has no best answer so far: a stop ends it at its next word of progress. */
  Наблюдатель сОтменой() {
    return (доля, что) -> {
      if (остановлено) {
        throw new ОтказСервера(HttpStatus.CONFLICT_409, "serve.cancelled");
      }
      сообщить(доля, что);
    };
  }

  /** The progress, with any new best plan. Called from one thread. */
  Map<String, Object> событие() {
    var событие = new HashMap<>(ход);
    long начало = System.nanoTime();
    Рекорд новый = начало - следующийПоказ < 0 ? null : рекорд.getAndSet(null);
    if (новый != null) {
      событие.put("best", вид.apply(новый));
      следующийПоказ = начало + ДОЛЯ_НА_ПОКАЗ * (System.nanoTime() - начало);
    }
    return событие;
  }
}
