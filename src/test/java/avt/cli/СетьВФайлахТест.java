package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class СетьВФайлахТест {
  private static final Path ПЛАВИЛЬНЯ = Path.of("src/test/resources/saves/smelter.yaml");

  /** Written by the first release that had networks. Never write it anew. */
  private static final Path СОХРАНЕНИЕ = Path.of("src/test/resources/saves/network-1.json");

  private static final String ЧАСЫ = "clock: {period: 1s, ticks_per_period: 1}\n";

  @TempDir Path папка;

  private Path файл(String имя, String текст) throws IOException {
    return Files.writeString(папка.resolve(имя), текст);
  }

  @Test
  void сохранениеПомнитБуферыИХод() {
    // Saved at 55. The mint closes a cycle at 53, 57 and 61: 7.5 coins.
    var прогон =
        Прогон.из("simulate", ПЛАВИЛЬНЯ, "--load", СОХРАНЕНИЕ, "--for", "6", "--format", "json");
    assertThat(прогон.поле("state", "gold")).isEqualTo(7);
    assertThat(прогон.поле("digest"))
        .isEqualTo(
            Прогон.из("simulate", ПЛАВИЛЬНЯ, "--for", "61", "--format", "json").поле("digest"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "mint": {   | "mnit": {               | mint
      "mint": {   | "mint": {"speed": 2,    | speed
      "ore": 94   | "ore": -1               | -1
      "ore": 94   | "ore": 94, "tin": 1     | tin
      """)
  void испорченноеСохранениеОтвергается(String было, String стало, String ждём) throws IOException {
    Path файл = файл("s.json", Files.readString(СОХРАНЕНИЕ).replace(было, стало));
    var прогон = Прогон.из("simulate", ПЛАВИЛЬНЯ, "--load", файл, "--for", "1");
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).contains("s.json:", ждём);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {stores: [a], from: {a: mien}}              | no node or quantity `mien`
      {stores: [b], from: {b: mine}}              | `mine` never holds `b`
      {cycle: 0}                                  | must be above 0
      {cycle: 0s}                                 | must be above 0
      {cycle: -1}                                 | cycle
      {cycle: 1, stores: [a]}                     | stores
      {cycle: 1, capacity: 3}                     | write `holds`
      {stores: [a], holds: 3}                     | Limit a store with `capacity`
      {cycle: 1, holds: 3}                        | only beside `out`
      {cycle: 1, out: {a: 1}, holds: -1}          | `holds` is negative
      {cycle: 1, out: {a: 1}, holds: {b: 1}}      | does not make `b`
      {cycle: 1, out: {a: 1}, holds: [a]}         | list
      {cycle: 1, in: {a: -1}}                     | in
      {cycle: 1, from: {a: mine}}                 | does not take in `a`
      {stores: [a, a]}                            | twice
      {stores: [a], from: {a: [mine, mine]}}      | twice
      {stores: [a], start: {b: 1}}                | never holds `b`
      {stores: [a], to: {a: gold}}                | gold
      {stores: [a], copies: 'stock(mine, b)'}     | stock
      {cycle: 1, in: [a]}                         | g.yaml
      {}                                          | cycle
      """)
  void ошибкаНазываетСтроку(String звено, String ждём) throws IOException {
    var прогон =
        Прогон.из(
            "check",
            файл("g.yaml", ЧАСЫ + "network:\n  mine: {cycle: 1, out: {a: 1}}\n  bad: " + звено));
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).contains("g.yaml:4:", ждём);
  }

  @Test
  void проверкаНазываетПетлюИВходБезИсточника() throws IOException {
    Path игра =
        файл(
            "g.yaml",
            ЧАСЫ
                + """
                labels: {farm: Farm, seed: Seed}
                network:
                  farm: {cycle: 1, in: {seed: 1, water: 1}, out: {grain: 2}, from: {seed: mill}}
                  mill: {cycle: 1, in: {grain: 1}, out: {seed: 1}, from: {grain: farm}}
                """);
    var прогон = Прогон.из("check", игра, "--format", "json");
    assertThat(прогон.поле("nodes")).isEqualTo(List.of("farm", "mill"));
    assertThat(прогон.поле("late_links")).isEqualTo(List.of("grain: farm -> mill"));
    var текст = Прогон.из("check", игра);
    assertThat(текст.вывод() + текст.ошибки())
        .contains("previous tick", "grain: farm -> mill", "`farm` has no source of `water`");
  }

  @Test
  void ключиСливаютсяВЛюбомРегистреИСетьРаботаетОфлайн() throws IOException {
    файл("base.yaml", Files.readString(ПЛАВИЛЬНЯ));
    Path игра =
        файл(
            "g.yaml",
            "extends: base.yaml\nnetwork: {mint: {OUT: {coin: 10}}}\noffline: {cap: 122, efficiency: 0.5}");
    // 122 periods at half pace are 61 ticks: three cycles of the mint.
    assertThat(
            Прогон.из("simulate", игра, "--offline", "1000", "--format", "json")
                .поле("state", "gold"))
        .isEqualTo(30);
  }
}
