package avt.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes the quest with ten times its quantities, its actions or its stages, a long table and
 * chains.
 */
public class Масштаб {
  public static void main(String[] аргументы) throws IOException {
    Path папка = Files.createDirectories(Path.of("target/scale"));
    String игра = Files.readString(Path.of("scenarios/colony.yaml"));
    String квест = Files.readString(Path.of("scenarios/quest.yaml"));
    Files.writeString(папка.resolve("colony.yaml"), игра);

    // 144 more quantities, of which 45 are produced, as 5 of the colony's 16 are.
    var величины = new StringBuilder("extends: colony.yaml\nstart:\n");
    var производство = new StringBuilder("production:\n");
    for (int и = 0; и < 144; и++) {
      величины.append("  extra%d: %d\n".formatted(и, и));
      производство.append(и < 45 ? "  extra%d: {rate: %d}\n".formatted(и, 10 + и) : "");
    }
    записать(папка, "quantities", величины.append(производство), квест);

    // 63 more actions, which trade what the goals use for something that they do not.
    var действия = new StringBuilder("extends: colony.yaml\nactions:\n");
    for (int и = 0; и < 63; и++) {
      действия.append(
          "  extra%d: {cost: {labour: %d, steel: 1}, gain: {science: 1}}\n".formatted(и, и + 1));
    }
    записать(папка, "actions", действия, квест);

    // Before the last stage, 38 more in each scenario: 211 in all, against 21.
    var этапы = new StringBuilder();
    for (int и = 1; и <= 38; и++) {
      этапы.append("  - {goals: [houses], until: population >= %d}\n".formatted(700 + 8 * и));
    }
    String последний = "  - {goals: [houses]}\n";
    записать(
        папка, "stages", "extends: colony.yaml\n", квест.replace(последний, этапы + последний));

    Files.writeString(
        папка.resolve("table.csv"),
        IntStream.range(0, 500)
            .mapToObj(и -> "shop%d,%d,1.15,%d,%d\n".formatted(и, 10 + и * и, 1 + и, 5 * и))
            .collect(Collectors.joining("", "name,cost,growth,output,unlock\n", "")));
    Files.writeString(
        папка.resolve("table.yaml"),
        Files.readString(Path.of("src/test/resources/tables/tycoon.yaml"))
            .replace("tycoon.csv", "table.csv"));

    for (int звеньев : new int[] {1_000, 10_000}) {
      Files.writeString(папка.resolve("chain-" + звеньев + ".yaml"), цепь(звеньев));
    }
  }

  /** A chain of converters, every one of which closes a cycle at every tick. */
  static String цепь(int звеньев) {
    var текст = new StringBuilder("clock: {period: 1s, ticks_per_period: 1}\nnetwork:\n");
    текст.append("  n0: {cycle: 1, out: {r0: 1}}\n");
    for (int и = 1; и < звеньев; и++) {
      текст.append(
          "  n%1$d: {cycle: 1, in: {r%2$d: 1}, out: {r%1$d: 1}, from: {r%2$d: n%2$d}}\n"
              .formatted(и, и - 1));
    }
    return текст.toString();
  }

  private static void записать(Path папка, String имя, CharSequence игра, String квест)
      throws IOException {
    Files.writeString(папка.resolve(имя + "-game.yaml"), игра);
    Files.writeString(
        папка.resolve(имя + ".yaml"), квест.replace("colony.yaml", имя + "-game.yaml"));
  }
}
