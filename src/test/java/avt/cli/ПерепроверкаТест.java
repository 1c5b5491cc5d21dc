package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cache never decides a winner or a verdict. */
class ПерепроверкаТест {
  private static final String ИССЛЕДОВАНИЯ = "src/test/resources/studies/";

  /** Gold buys points, or wood does; which is best depends on what the first stage has gathered. */
  private static final String ДВА_ПОСТАВЩИКА =
      """
      game:
        clock: {period: 1s, ticks_per_period: 1}
        start: {gold: 0, wood: 0, pts: 0}
        production: {gold: {rate: 1}}
        actions:
          chop: {gain: {wood: 10}, limit: 1}
          pay: {cost: {gold: 5}, gain: {pts: 1}}
          carve: {cost: {wood: 10}, delay: 2, gain: {pts: 1}}
      rank: [min time]
      goals: {rich: {reach: gold >= 5}, logs: {do: chop}, win: {reach: pts >= 1}}
      checks: [CHECK]
      scenarios:
        gold: [{goals: [rich]}, {goals: [win]}]
        wood: [{goals: [logs]}, {goals: [win]}]
      """;

  @TempDir Path папка;

  private Прогон сравнить(String проверка) throws IOException {
    Path файл =
        Files.writeString(папка.resolve("s.yaml"), ДВА_ПОСТАВЩИКА.replace("CHECK", проверка));
    return Прогон.из("compare", файл, "--format", "json", "--lang", "en");
  }

  @Test
  void грубаяПроверкаНеМеняетПобедителя() throws IOException {
    // Paying, which was best with the gold in hand, would take the wood scenario 5 and not 2.
    var прогон = сравнить("pts == 0");
    assertThat(прогон.поле("winner")).isEqualTo("wood");
    assertThat(прогон.поле("scenarios", 0, "final_time")).isEqualTo(2);
    assertThat(прогон.поле("scenarios", 0, "stages", 1, "cached")).isEqualTo(false);
    assertThat(прогон.поле("warnings").toString()).contains("`checks` are too coarse");
    assertThat(сравнить("wood >= 10").поле("warnings")).isEqualTo(List.of());
  }

  @Test
  void подтверждённаяТактикаНазванаТакой() {
    var прогон = Прогон.из("compare", "scenarios/quest.yaml", "--format", "json");
    assertThat(прогон.вывод().replaceAll("\\s", "")).contains("\"cached\":true,\"retested\":true");
    assertThat(прогон.поле("warnings")).isEqualTo(List.of());
  }

  @Test
  void внутриЗапускаОтветКакБезКеша() {
    var прогон =
        Прогон.из(
            "compare",
            ИССЛЕДОВАНИЯ + "coarse-checks.yaml",
            "--horizon",
            12,
            "--set",
            "gold=4",
            "--format",
            "json");
    assertThat(прогон.поле("scenarios", 0, "scores", 0)).isEqualTo(8);
  }

  @Test
  void изФайлаОтветКакБезКеша() {
    Object[] общие = {
      "compare",
      ИССЛЕДОВАНИЯ + "warm-cache.yaml",
      "--horizon",
      12,
      "--format",
      "json",
      "--cache",
      папка.resolve("c.json")
    };
    Прогон.из(общие);
    var прогон =
        Прогон.из(Stream.concat(Stream.of(общие), Stream.of("--set", "gold=30")).toArray());
    assertThat(прогон.поле("scenarios", 0, "scores", 0)).isEqualTo(36);
    assertThat(прогон.поле("hypotheses", 0, "verdict")).isEqualTo("right");
    assertThat(прогон.поле("cache", "reused")).isEqualTo(false);
    assertThat(прогон.поле("scenarios", 0, "stages", 0, "cached")).isEqualTo(false);
  }
}
