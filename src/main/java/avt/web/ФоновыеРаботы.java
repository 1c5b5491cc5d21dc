package avt.web;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpStatus;

/**
 * Runs long work, a few pieces at a time, and streams its progress. A line is sent at every beat,
 * so a closed tab is noticed when one fails, and its work is stopped.
 */
final class ФоновыеРаботы {
  static final int ПРЕДЕЛ_ЗАДАНИЙ = 2;
  private static final long ОПРОС_МС = 150;

  /** Long enough for work that has just been stopped to give its place up. */
  private static final Duration ОЖИДАНИЕ_МЕСТА = Duration.ofSeconds(2);

  /** Works an answer out. */
  interface Расчёт {
    Map<String, Object> провести(ФоноваяРабота задание) throws IOException;
  }

  private final Semaphore места = new Semaphore(ПРЕДЕЛ_ЗАДАНИЙ, true);
  private final Map<String, ФоноваяРабота> идущие = new ConcurrentHashMap<>();

  void выполнить(Обращение обращение, Обмен обмен, Расчёт расчёт) throws IOException {
    if (!Uninterruptibles.tryAcquireUninterruptibly(места, ОЖИДАНИЕ_МЕСТА)) {
      throw new ОтказСервера(HttpStatus.TOO_MANY_REQUESTS_429, "serve.busy", ПРЕДЕЛ_ЗАДАНИЙ);
    }
    String номер = UUID.randomUUID().toString();
    var задание = new ФоноваяРабота(обращение.слова());
    идущие.put(номер, задание);
    var работа =
        new FutureTask<>(
            () -> {
              try {
                return расчёт.провести(задание);
              } finally {
                идущие.remove(номер);
                места.release();
              }
            });
    var поток = new Thread(работа, "avt-workbench-job");
    поток.setDaemon(true);
    поток.start();
    try {
      обмен.событие(Map.of("job", номер));
      обмен.событие(Map.of("result", дождаться(работа, задание, обмен)));
    } finally {
      задание.остановить();
    }
  }

  /** Asks a piece of work to end with the best that it has. Returns how many are running. */
  int остановить(String номер) {
    Optional.ofNullable(идущие.get(номер)).ifPresent(ФоноваяРабота::остановить);
    return идущие.size();
  }

  private static Map<String, Object> дождаться(
      FutureTask<Map<String, Object>> работа, ФоноваяРабота задание, Обмен обмен)
      throws IOException {
    while (true) {
      try {
        return Objects.requireNonNull(
            Uninterruptibles.getUninterruptibly(работа, ОПРОС_МС, TimeUnit.MILLISECONDS));
      } catch (TimeoutException ещёИдёт) {
        обмен.событие(задание.событие());
      } catch (ExecutionException сбой) {
        Throwable причина = Objects.requireNonNull(сбой.getCause());
        Throwables.throwIfUnchecked(причина);
        throw new IOException(причина);
      }
    }
  }
}
