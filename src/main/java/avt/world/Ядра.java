package avt.world;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Runs independent jobs on all cores, with results that do not depend on how many there are. */
public final class Ядра {
  private static final ThreadLocal<Boolean> ВНУТРИ = ThreadLocal.withInitial(() -> false);
  private static final long СТЕК = 64L << 20;

  private Ядра() {}

  /** The cores that the calling thread may use: one, if it is already one of several workers. */
  public static int свободно() {
    return ВНУТРИ.get() ? 1 : Runtime.getRuntime().availableProcessors();
  }

  /**
   * Maps a list. Jobs start in list order, and of several failures the first in that order is
   * thrown. A call from inside a job runs on that job's thread.
   */
  public static <Т, Р> List<Р> отобразить(List<Т> задания, Function<Т, Р> работа) {
    if (ВНУТРИ.get() || задания.size() < 2) {
      return задания.stream().map(работа).toList();
    }
    var потоки =
        Executors.newFixedThreadPool(
            Runtime.getRuntime().availableProcessors(),
            цикл -> {
              var поток =
                  new Thread(
                      null,
                      () -> {
                        ВНУТРИ.set(true);
                        цикл.run();
                      },
                      "avt",
                      СТЕК);
              поток.setDaemon(true);
              return поток;
            });
    try {
      var итоги =
          задания.stream()
              .map(задание -> CompletableFuture.supplyAsync(() -> работа.apply(задание), потоки))
              .toList();
      return итоги.stream().map(CompletableFuture::join).toList();
    } catch (CompletionException сбой) {
      Throwables.throwIfUnchecked(requireNonNull(сбой.getCause()));
      throw сбой;
    } finally {
      потоки.shutdownNow();
    }
  }
}
