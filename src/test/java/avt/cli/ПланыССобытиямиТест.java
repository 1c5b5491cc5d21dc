package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each game's file says what it is about. The values are worked out by hand. */
class ПланыССобытиямиТест {
  @TempDir Path папка;

  private static String игра(String имя) {
    return "src/test/resources/events/" + имя + ".yaml";
  }

  private static Прогон прогон(String команда, String имя, String флаги) {
    return Прогон.из(
        Stream.concat(
                Stream.of(команда, игра(имя), "--format", "json"),
                Arrays.stream(флаги.split(" ", -1)).filter(флаг -> !флаг.isEmpty()))
            .toArray());
  }

  private static double число(Прогон прогон, Object... путь) {
    return ((Number) прогон.поле(путь)).doubleValue();
  }

  /** Ten chests cost 300. The permit and ten gems cost 130, and are bought together. */
  @ParameterizedTest
  @CsvSource({"chest, 30", "permit, 13"})
  void событияИМодификаторыСнабжаютЦель(String имя, int время) {
    assertThat(число(прогон("compare", имя, ""), "scenarios", 0, "final_time")).isEqualTo(время);
  }

  /** The mill on day 10 and the plough on day 14 leave 20 gold, and 45 a day bring the rest. */
  @Test
  void вариантСнабжаетЦельИСлужитВложением() {
    var сравнение = прогон("compare", "research", "");
    assertThat(сравнение.поле("winner")).isEqualTo("using");
    assertThat(число(сравнение, "scenarios", 0, "final_time"))
        .isEqualTo(14 + Math.ceil(2980 / 45.0));
    assertThat(число(прогон("plan", "research", "--scenario mill"), "final_time"))
        .isEqualTo(10 + 3000 / 30);
  }

  @Test
  void покупаетТоЧтоПлатитТолькоСлучай() {
    var итог = прогон("optimize", "ships", "--maximize gold --horizon 100 --time-limit 2s");
    assertThat(итог.поле("state", "ships")).isEqualTo(11);
    assertThat(число(итог, "value")).isGreaterThan(18_000);
    assertThat((String) итог.поле("assumed")).contains("mean rate");
  }

  @Test
  void принимаетДешёвуюПредосторожность() {
    assertThat(
            число(
                прогон("optimize", "wall", "--maximize gold --horizon 100 --time-limit 2s"),
                "value"))
        .isEqualTo(1000);
  }

  /** A raid comes within the 100 days less than a third of the time, but then takes about half. */
  @Test
  void остерегаетсяИРедкого() throws IOException {
    Path файл =
        Files.writeString(
            папка.resolve("rare.yaml"),
            Files.readString(Path.of(игра("wall"))).replace("mean_time: 3", "mean_time: 300"));
    var итог =
        Прогон.из(
            "optimize",
            файл,
            "--maximize",
            "gold",
            "--horizon",
            100,
            "--time-limit",
            "5s",
            "--format",
            "json");
    assertThat(итог.поле("state", "wall")).isEqualTo(1);
  }

  /** Five visits, 5 days apart on average; the first few find too little gold. */
  @Test
  void прогоныДаютСтатистику() {
    var итог = прогон("optimize", "merchant", "--until gems>=10 --runs 20 --time-limit 2s");
    assertThat(итог.поле("runs")).isEqualTo(20);
    assertThat(итог.поле("statistics", "invalid_runs")).isEqualTo(0);
    var оценки =
        ((List<?>) итог.поле("statistics", "scores"))
            .stream().mapToDouble(она -> ((Number) она).doubleValue()).summaryStatistics();
    assertThat(число(итог, "statistics", "mean"))
        .isCloseTo(оценки.getAverage(), within(1e-9))
        .isBetween(22.0, 38.0);
    assertThat(оценки.getMin()).isGreaterThanOrEqualTo(15);
    assertThat(итог.поле("statistics", "scores", 0)).isEqualTo(итог.поле("value"));
  }

  /** Each of two absences pays for two hours at half of 100 an hour. */
  @ParameterizedTest
  @CsvSource({"'', 200", "--keep-open, 2400"})
  void междуЗаходамиИграЗакрытаИПланПовторяется(String флаг, int золота) throws IOException {
    var итог = прогон("optimize", "closed", "--maximize gold --horizon 24 --check-in 12h " + флаг);
    assertThat(итог.поле("value")).isEqualTo(золота);
    Path план = Files.writeString(папка.resolve("plan.json"), итог.вывод());
    assertThat(Прогон.из("replay", игра("closed"), план, "--format", "json").поле("state", "gold"))
        .isEqualTo(золота);
  }

  /** At 100 a check-in, the 2000 take twenty of them. */
  @Test
  void сравнениеТожеЗакрываетИгру() throws IOException {
    var сравнение = прогон("compare", "closed", "--check-in 12h");
    assertThat(число(сравнение, "scenarios", 0, "final_time")).isEqualTo(240);
    Path план = Files.writeString(папка.resolve("plan.json"), сравнение.вывод());
    assertThat(Прогон.из("replay", игра("closed"), план, "--format", "json").поле("state", "gold"))
        .isEqualTo(0);
  }

  @Test
  void отлучкиПишутсяОтРукиИПроверяются() throws IOException {
    Path план =
        Files.writeString(
            папка.resolve("plan.json"),
            """
        [{"action": "wait", "units": 3}, {"action": "wait", "units": 9, "offline": true}]""");
    assertThat(Прогон.из("replay", игра("closed"), план, "--format", "json").поле("state", "gold"))
        .isEqualTo(300 + 100);
    Files.writeString(
        план,
        """
        [{"action": "wait", "units": 9, "offline": [4, 4]}]""");
    var отказ = Прогон.из("replay", игра("closed"), план);
    assertThat(отказ.код()).isEqualTo(2);
    assertThat(отказ.ошибки()).contains("plan.json:1:2", "must add up");
  }

  @Test
  void таймерИдётИВЗакрытойИгре() {
    assertThat(прогон("simulate", "vein", "--offline 30m").поле("state", "ore"))
        .isEqualTo(906)
        .isEqualTo(прогон("simulate", "vein", "--for 30m").поле("state", "ore"));
  }

  /** The bonus passes the cap only after 300 days; a shed and the wood for the hall take 11. */
  @Test
  void редкийПодарокНеЗаменяетСклада() throws IOException {
    Path файл =
        Files.writeString(
            папка.resolve("gift.yaml"),
            """
     game:
       clock: {period: 1d, ticks_per_period: 1}
       start: {wood: 0, sheds: 0, halls: 0}
       production: {wood: {rate: 10, cap: 50 + 50 * sheds}}
       actions:
         shed: {cost: {wood: 10}, gain: {sheds: 1}}
         hall: {cost: {wood: 100}, gain: {halls: 1}}
       events: {gift: {every: 30, gain: {wood: 5}}}
     rank: [min time]
     goals: {hall: {do: hall}}
     stages: [{goals: [hall]}]
     """);
    assertThat(Прогон.из("compare", файл, "--format", "json").поле("scenarios", 0, "final_time"))
        .isEqualTo(11);
  }

  /** A boost cast at once makes 20 s do the work of 30, so the 60 take 50. */
  @Test
  void поискУскоряетЗаказ() {
    var итог =
        Прогон.из(
            "optimize",
            "src/test/resources/rules/boost.yaml",
            "--until",
            "done >= 1",
            "--time-limit",
            "3s",
            "--format",
            "json");
    assertThat(итог.поле("value")).isEqualTo(50);
  }

  /** Only the cancelling frees the builder in time. */
  @Test
  void обаПланировщикаОтменяютЗаказ() throws IOException {
    Path файл =
        Files.writeString(
            папка.resolve("cancel.yaml"),
            """
        game:
          clock: {period: 1s, ticks_per_period: 1}
          start: {gold: 0, builders: 0, towers: 0, walls: 0}
          actions:
            tower: {cost: {gold: 10}, uses: {builders: 1}, delay: 100, gain: {towers: 1}}
            wall: {uses: {builders: 1}, delay: 5, gain: {walls: 1}}
            stop: {cancel: tower}
          under_way: [{action: tower, left: 90}]
        rank: [min time]
        goals: {stop: {do: stop}, wall: {reach: walls >= 1}}
        stages: [{goals: [stop]}, {goals: [wall]}]
        """);
    assertThat(
            Прогон.из(
                    "optimize",
                    файл,
                    "--until",
                    "walls >= 1",
                    "--time-limit",
                    "3s",
                    "--format",
                    "json")
                .поле("value"))
        .isEqualTo(5);
    assertThat(Прогон.из("compare", файл, "--format", "json").поле("scenarios", 0, "final_time"))
        .isEqualTo(5);
  }
}
