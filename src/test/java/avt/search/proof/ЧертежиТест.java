package avt.search.proof;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import avt.formula.Дробь;
import avt.rules.Действительность;
import avt.search.Запросы;
import avt.search.Сводка;
import avt.Игры;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The published optima of the geode puzzle. */
class ЧертежиТест {
  private static void проверить(Действительность игра, int горизонт, long ожидается) {
    Сводка сводка =
        Запросы.одним(Доказательство::new, Запросы.максимум(игра, "geodes", горизонт), 10_000);
    assertEquals(Дробь.из(ожидается), сводка.лучшая().orElseThrow().значение());
    assertTrue(сводка.оптимальна() && сводка.исчерпано());
  }

  @Test
  void примерДоказан() {
    проверить(Запросы.файл("scenarios/geodes.yaml"), 24, 9);
    проверить(Запросы.файл("scenarios/geodes.yaml"), 32, 56);
  }

  @Test
  void минимумВСкоростиНеМешаетИСоблюдён() throws IOException {
    String игра = Files.readString(Path.of("scenarios/geodes.yaml"));
    проверить(Игры.игра(игра.replace("rate: ore_robots", "rate: 'min(ore_robots, 100)'")), 32, 56);
    // The first geode robot can stand at 18, and then one geode comes in each of 6 minutes.
    проверить(Игры.игра(игра.replace("rate: geode_robots", "rate: 'min(geode_robots, 1)'")), 24, 6);
  }

  @Test
  void всеЧертежиДоказаны(@TempDir Path папка) throws IOException {
    List<String> строки = Files.readAllLines(Path.of("scenarios/geodes.csv"));
    assertEquals(31, строки.size());
    for (String строка : строки.subList(1, строки.size())) {
      String[] поля = строка.split(",", -1);
      Path файл = папка.resolve("blueprint.yaml");
      Files.writeString(
          файл,
          Files.readString(Path.of("scenarios/geodes.yaml"))
              .replace("ore_robot: {cost: {ore: 4}", "ore_robot: {cost: {ore: " + поля[0] + "}")
              .replace("clay_robot: {cost: {ore: 2}", "clay_robot: {cost: {ore: " + поля[1] + "}")
              .replace("ore: 3, clay: 14", "ore: " + поля[2] + ", clay: " + поля[3])
              .replace("ore: 2, obsidian: 7", "ore: " + поля[4] + ", obsidian: " + поля[5]));
      Действительность игра = Запросы.файл(файл.toString());
      проверить(игра, 24, Long.parseLong(поля[6]));
      проверить(игра, 32, Long.parseLong(поля[7]));
    }
  }
}
