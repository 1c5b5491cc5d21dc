package avt.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * One row of scenarios/geodes.csv. Robots and resources are numbered ore, clay, obsidian, geode.
 *
 * @param поля the row's numbers, in the order of its columns
 */
record Чертёж(List<Integer> поля) {
  static List<Чертёж> все() throws IOException {
    return Files.readAllLines(Path.of("scenarios/geodes.csv")).stream()
        .skip(1)
        .map(
            строка ->
                new Чертёж(Arrays.stream(строка.split(",", -1)).map(Integer::valueOf).toList()))
        .toList();
  }

  /** By robot, then by resource. */
  int[][] цены() {
    return new int[][] {
      {поля.get(0), 0, 0},
      {поля.get(1), 0, 0},
      {поля.get(2), поля.get(3), 0},
      {поля.get(4), 0, поля.get(5)}
    };
  }

  int оптимум(int горизонт) {
    return поля.get(горизонт == 24 ? 6 : 7);
  }

  /** A game file with these prices. */
  String игра() throws IOException {
    return Files.readString(Path.of("scenarios/geodes.yaml"))
        .replace("ore_robot: {cost: {ore: 4}", "ore_robot: {cost: {ore: " + поля.get(0) + "}")
        .replace("clay_robot: {cost: {ore: 2}", "clay_robot: {cost: {ore: " + поля.get(1) + "}")
        .replace("ore: 3, clay: 14", "ore: " + поля.get(2) + ", clay: " + поля.get(3))
        .replace("ore: 2, obsidian: 7", "ore: " + поля.get(4) + ", obsidian: " + поля.get(5));
  }
}
