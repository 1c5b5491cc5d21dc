package avt.cli;

import avt.report.kit.СтрокаПрогресса;
import avt.Наблюдатель;
import avt.Пояснение;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import org.jspecify.annotations.Nullable;

/**
 * The progress bar. A timer redraws it, so a job that reports nothing still shows life. It gives
 * way to whatever is written through {@link #консоль}, and leaves nothing behind.
 */
final class ПолосаПрогресса implements Наблюдатель, AutoCloseable {
  /** Java cannot tell whether stderr is a terminal, so the launcher passes its width here. */
  private static final String СВОЙСТВО = "avt.terminal";

  private static final long ЗАДЕРЖКА_МС = 1000;
  private static final long КАДР_МС = 200;

  /** Keeps clear of the last column, with room for the terminal's echo of Ctrl-C. */
  private static final int ЗАПАС = 3;

  private static final String СТЕРЕТЬ = "\r\033[K";

  /** With wrapping off, a window that has been narrowed still holds the bar on one line. */
  private static final String БЕЗ_ПЕРЕНОСА = "\r\033[?7l";

  private static final String С_ПЕРЕНОСОМ = "\033[K\033[?7h";

  private record Прогресс(double доля, Пояснение что) {}

  private final Консоль консоль;
  private final int ширина;
  private volatile Optional<Прогресс> весть = Optional.empty();
  private @Nullable Timer таймер;
  private boolean видна;
  private boolean закрыта;
  private boolean строкаЗанята;

  /** A bar that is drawn only by {@link #нарисовать}. */
  ПолосаПрогресса(Консоль консоль, int ширина) {
    this.консоль = консоль;
    this.ширина = ширина;
  }

  /** A bar that appears after a second if stderr is a terminal, and otherwise never. */
  static ПолосаПрогресса запустить(Консоль консоль) {
    var полоса = new ПолосаПрогресса(консоль, Integer.getInteger(СВОЙСТВО, 0));
    if (полоса.ширина > ЗАПАС) {
      полоса.завести();
    }
    return полоса;
  }

  private synchronized void завести() {
    long начало = System.nanoTime();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    таймер = new Timer("avt-progress", true);
    таймер.schedule(
        new TimerTask() {
          @Override
          public void run() {
            нарисовать(Duration.ofNanos(System.nanoTime() - начало));
          }
        },
        ЗАДЕРЖКА_МС,
        КАДР_МС);
  }

  /**
   * The console to write to while the bar is open. A result ends the bar; a warning moves it down.
   */
  Консоль консоль() {
    return ширина <= ЗАПАС
        ? консоль
        : new Консоль(
            new СтирающийВывод(консоль.вывод(), true),
            new PrintWriter(new СтирающийВывод(консоль.ошибки(), false)),
            консоль.слова());
  }

  @Override
  public void сообщить(double доля, Пояснение что) {
    весть = Optional.of(new Прогресс(доля, что));
  }

  synchronized void нарисовать(Duration прошло) {
    if (закрыта || строкаЗанята) {
      return;
    }
    var последняя = весть;
    var доля = последняя.stream().mapToDouble(Прогресс::доля).findFirst();
    String строка =
        СтрокаПрогресса.нарисовать(
            консоль.слова(), доля, последняя.map(Прогресс::что), прошло, ширина - ЗАПАС);
    вывести(БЕЗ_ПЕРЕНОСА + строка + С_ПЕРЕНОСОМ);
    видна = true;
  }

  @Override
  public synchronized void close() {
    закрыта = true;
    if (таймер != null) {
      таймер.cancel();
    }
    стереть();
  }

  private void стереть() {
    if (видна) {
      видна = false;
      вывести(СТЕРЕТЬ);
    }
  }

  private void вывести(String текст) {
    консоль.ошибки().write(текст);
    консоль.ошибки().flush();
  }

  /** Takes the bar off the screen before anything else is written. */
  private final class СтирающийВывод extends Writer {
    private final Writer куда;
    private final boolean насовсем;

    СтирающийВывод(Writer куда, boolean насовсем) {
      this.куда = куда;
      this.насовсем = насовсем;
    }

    @Override
    public void write(char[] знаки, int от, int длина) throws IOException {
      if (насовсем) {
        ПолосаПрогресса.this.close();
        // Outside the lock: a reader that has stalled must not hold up Ctrl-C.
        куда.write(знаки, от, длина);
      } else if (длина > 0) {
        synchronized (ПолосаПрогресса.this) {
          стереть();
          куда.write(знаки, от, длина);
          строкаЗанята = знаки[от + длина - 1] != '\n';
        }
      }
    }

    @Override
    public void flush() throws IOException {
      куда.flush();
    }

    @Override
    public void close() throws IOException {
      куда.close();
    }
  }
}
