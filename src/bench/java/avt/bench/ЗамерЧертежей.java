package avt.bench;

import avt.formula.Дробь;
import avt.formula.ТекстФормулы;
import avt.input.Загрузчик;
import avt.message.Место;
import avt.search.Запрос;
import avt.search.Поиск;
import avt.search.Срок;
import avt.search.ЦельПоиска;
import avt.world.Мир;
import avt.world.Надзор;
import com.google.ortools.Loader;
import com.google.ortools.sat.SatParameters;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/**
 * Solves every geode blueprint with avt and with CP-SAT in one JVM, and prints the median times.
 * Games and models are built beforehand, and every answer is checked. Exits 1 below the target.
 */
public final class ЗамерЧертежей {
  private static final int КРУГОВ = 3;
  private static final Duration РАЗОГРЕВ = Duration.ofSeconds(3);
  private static final double НУЖНО_РАЗ = 10;

  private ЗамерЧертежей() {}

  public static void main(String[] аргументы) throws IOException {
    Loader.loadNativeLibraries();
    double наименьшее = Math.min(сравнить(24), сравнить(32));
    System.exit(наименьшее >= НУЖНО_РАЗ ? 0 : 1);
  }

  /**
   * How many times faster avt is, with or without a harmless min(), than the fastest way to run
   * CP-SAT.
   */
  private static double сравнить(int горизонт) throws IOException {
    List<Чертёж> чертежи = Чертёж.все();
    var запросы = new ArrayList<Запрос>();
    var сМинимумом = new ArrayList<Запрос>();
    var модели = new ArrayList<МодельСоперника>();
    for (Чертёж чертёж : чертежи) {
      запросы.add(запрос(чертёж.игра(), горизонт));
      сМинимумом.add(
          запрос(
              чертёж.игра().replace("rate: ore_robots", "rate: 'min(ore_robots, 100)'"), горизонт));
      модели.add(new МодельСоперника(чертёж, горизонт));
    }
    var способы = new LinkedHashMap<String, Runnable>();
    Runnable наш = все(чертежи, горизонт, и -> решить(запросы.get(и)));
    способы.put("avt", наш);
    Runnable сФункцией = все(чертежи, горизонт, и -> решить(сМинимумом.get(и)));
    способы.put("avt, min() in a rate", сФункцией);
    настройки()
        .forEach(
            (имя, настройка) ->
                способы.put(
                    "CP-SAT, " + имя,
                    все(чертежи, горизонт, и -> модели.get(и).решить(настройка))));
    for (long начат = System.nanoTime(); System.nanoTime() - начат < РАЗОГРЕВ.toNanos(); ) {
      наш.run();
      сФункцией.run();
    }
    настройки().values().forEach(модели.get(0)::решить);
    Map<String, Double> медианы = замерить(способы);
    медианы.forEach(
        (имя, мс) ->
            System.out.printf(Locale.ROOT, "horizon %d  %-28s %9.1f ms%n", горизонт, имя, мс));
    double наше = Math.max(медианы.remove("avt"), медианы.remove("avt, min() in a rate"));
    double раз = медианы.values().stream().mapToDouble(мс -> мс).min().orElseThrow() / наше;
    System.out.printf(Locale.ROOT, "horizon %d  avt is %.1f times faster%n", горизонт, раз);
    return раз;
  }

  /** The settings that did best at one horizon or the other, and all cores. */
  private static Map<String, Consumer<SatParameters.Builder>> настройки() {
    int ядер = Runtime.getRuntime().availableProcessors();
    var настройки = new LinkedHashMap<String, Consumer<SatParameters.Builder>>();
    настройки.put("1 worker, no LP", поля -> поля.setNumWorkers(1).setLinearizationLevel(0));
    настройки.put("1 worker, no cuts", поля -> поля.setNumWorkers(1).setCutLevel(0));
    настройки.put("all cores, no cuts", поля -> поля.setNumWorkers(ядер).setCutLevel(0));
    return настройки;
  }

  /** The ways take turns, so that a slow spell of the machine falls on all of them. */
  private static Map<String, Double> замерить(Map<String, Runnable> способы) {
    var замеры = new LinkedHashMap<String, double[]>();
    for (int круг = 0; круг < КРУГОВ; круг++) {
      for (var способ : способы.entrySet()) {
        long начат = System.nanoTime();
        способ.getValue().run();
        замеры.computeIfAbsent(способ.getKey(), имя -> new double[КРУГОВ])[круг] =
            (System.nanoTime() - начат) / 1e6;
      }
    }
    var медианы = new LinkedHashMap<String, Double>();
    замеры.forEach((имя, мс) -> медианы.put(имя, Arrays.stream(мс).sorted().toArray()[КРУГОВ / 2]));
    return медианы;
  }

  private static Runnable все(List<Чертёж> чертежи, int горизонт, IntToLongFunction решение) {
    return () ->
        IntStream.range(0, чертежи.size())
            .forEach(
                и -> {
                  if (решение.applyAsLong(и) != чертежи.get(и).оптимум(горизонт)) {
                    throw new IllegalStateException("a wrong optimum for blueprint " + (и + 1));
                  }
                });
  }

  private static long решить(Запрос запрос) {
    var сводка = Поиск.провести(запрос, Срок.поЧасам(Duration.ofMinutes(1)), Надзор.НИКАКОЙ);
    if (!сводка.оптимальна()) {
      throw new IllegalStateException("avt proved no optimum");
    }
    return сводка.лучшая().orElseThrow().значение().вЦелое();
  }

  private static Запрос запрос(String текст, int горизонт) throws IOException {
    Path файл = Files.createTempFile("blueprint", ".yaml");
    try {
      Files.writeString(файл, текст);
      var игра = Загрузчик.загрузить(файл, Map.of()).игра();
      var формула =
          игра.область().разобрать(new ТекстФормулы.Строка("geodes", Место.целиком("--maximize")));
      return Запрос.из(Мир.нулевой(игра), new ЦельПоиска.Максимум(формула, Дробь.из(горизонт)));
    } finally {
      Files.delete(файл);
    }
  }
}
