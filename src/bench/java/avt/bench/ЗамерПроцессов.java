package avt.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;

/**
 * Times whole processes and prints ratios of their medians. The commands take turns, so that a
 * change in the machine's load reaches them all. Runs from its source, with only the JDK.
 */
public final class ЗамерПроцессов {
  private record Отношение(String имя, double предел, String команда, String основа) {}

  private ЗамерПроцессов() {}

  /** Takes the table of ratios, then optionally the number of rounds and a part of a row's name. */
  public static void main(String[] аргументы) throws IOException, InterruptedException {
    int кругов = аргументы.length > 1 ? Math.max(1, Integer.parseInt(аргументы[1])) : 11;
    var отношения = прочитать(Path.of(аргументы[0]), аргументы.length > 2 ? аргументы[2] : "");
    var времена = new LinkedHashMap<String, double[]>();
    for (var отношение : отношения) {
      времена.put(отношение.команда(), new double[кругов]);
      времена.put(отношение.основа(), new double[кругов]);
    }
    for (String команда : времена.keySet()) {
      замерить(команда);
    }
    for (int круг = 0; круг < кругов; круг++) {
      for (var пара : времена.entrySet()) {
        пара.getValue()[круг] = замерить(пара.getKey());
      }
    }
    System.out.printf(
        "Medians of %d runs after a warm-up; Java %s, %d cores.%n%n",
        кругов, Runtime.version(), Runtime.getRuntime().availableProcessors());
    System.out.printf("%-32s %9s %9s %7s %6s%n", "", "ms", "base ms", "ratio", "limit");
    boolean вПределах = true;
    for (var отношение : отношения) {
      double время = медиана(времена.get(отношение.команда()));
      double основа = медиана(времена.get(отношение.основа()));
      boolean годно = время / основа <= отношение.предел();
      вПределах &= годно;
      System.out.printf(
          Locale.ROOT,
          "%-32s %9.0f %9.0f %7.2f %6.1f  %s%n",
          отношение.имя(),
          время,
          основа,
          время / основа,
          отношение.предел(),
          годно ? "ok" : "OVER");
    }
    System.exit(вПределах ? 0 : 1);
  }

  private static List<Отношение> прочитать(Path файл, String частьИмени) throws IOException {
    return Files.readAllLines(файл).stream()
        .filter(строка -> !строка.isBlank() && !строка.startsWith("#"))
        .map(строка -> строка.strip().split("\\s*\\|\\s*"))
        .map(поля -> new Отношение(поля[0], Double.parseDouble(поля[1]), поля[2], поля[3]))
        .filter(отношение -> отношение.имя().contains(частьИмени))
        .toList();
  }

  /** One run, in milliseconds. A command that fails has no time. */
  private static double замерить(String команда) throws IOException, InterruptedException {
    var слова = new ArrayList<>(List.of(команда.split(" +")));
    var процесс =
        new ProcessBuilder()
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD);
    while (слова.get(0).contains("=")) {
      String[] переменная = слова.remove(0).split("=", 2);
      процесс.environment().put(переменная[0], переменная[1]);
    }
    long начало = System.nanoTime();
    int код = процесс.command(слова).start().waitFor();
    if (код != 0) {
      throw new IOException("exit " + код + " from: " + команда);
    }
    return (System.nanoTime() - начало) / 1e6;
  }

  private static double медиана(double[] времена) {
    return Arrays.stream(времена).sorted().toArray()[времена.length / 2];
  }
}
