package avt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Visits, queues, standing conditions and the calendar. Every figure is worked by hand. */
class ДеньИгрокаТест {
  /** One crew digs a mine in 6 minutes, so a stay of 15 has room for three orders. */
  private static final String РУДНИК =
      """
      clock: {period: 1h, ticks_per_period: 60}
      start: {gold: 1000, mines: 0, crew: 1}
      actions:
        dig: {cost: {gold: 10}, uses: {crew: 1}, delay: 0.1, gain: {mines: 1}}
      """;

  private static final String РЫНОК =
      """
      clock: {period: 1s, ticks_per_period: 1}
      start: {coins: 1000, stalls: 1}
      production: {coins: {rate: 10 * stalls}}
      actions:
        stall: {cost: {coins: 500}, gain: {stalls: 1}}
        loan: {limit: 1, gain: {coins: 500}}
      """;

  @TempDir Path папка;

  private Прогон запустить(String команда, String текст, String флаги) throws IOException {
    Path файл = Files.writeString(папка.resolve("game.yaml"), "format: 1\n" + текст);
    return Прогон.из((Object[]) (команда + ";" + файл + ";--lang;en;" + флаги).split(";"));
  }

  private static String исследование(String игра, String цель, String ещё) {
    return "game:\n%srank: [min time]\nscenarios: {only: [{goals: [aim]}]}\n"
            .formatted(игра.indent(2))
        + "goals: {aim: {reach: %s}}\nfinal: {reach: %s}\n%s\n".formatted(цель, цель, ещё);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0 | --check-in;6h | 2",
        "0 | --check-in;6h;--stay;15m | 6",
        "0 | --check-in;6h;--stay;12m | 4",
        "0 | --check-in;07:00,12:00,18:00 | 3",
        "0 | --check-in;07:00,12:00,18:00;--sleep;11:00-13:00;--stay;15m | 6",
        "2 | --check-in;6h | 6",
        "2 | --check-in;6h;--stay;15m | 10"
      })
  void заПолсутокУспеваетСколькоПозволяютВизиты(int очередь, String флаги, int шахт)
      throws IOException {
    var прогон =
        запустить(
            "optimize",
            РУДНИК + "order_queue: {length: " + очередь + "}",
            "--maximize;mines;--horizon;12h;--time-limit;1s;--format;json;" + флаги);
    assertThat(прогон.поле("value")).isEqualTo(шахт);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"0 | --stay;15m | 6h 12m", "2 | --stay;15m | 30m", "2 | --keep-open | 6h 12m"})
  void сравнениеЗнаетТеЖеВизиты(int очередь, String флаги, String время) throws IOException {
    String игра = РУДНИК + "order_queue: {length: " + очередь + "}\n";
    assertThat(
            запустить("plan", исследование(игра, "mines >= 5", ""), "--check-in;6h;" + флаги)
                .слитно())
        .containsPattern("scores time [0-9.]+ \\(" + время);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--without;loan | 0",
        "--require;coins >= 1000 always | 25",
        "--require;coins >= 1000 always;--without;loan | 75"
      })
  void постоянныеУсловияДействуютВПоискеИВСравнении(String флаги, int секунд) throws IOException {
    var поиск =
        запустить("optimize", РЫНОК, "--until;stalls >= 3;--time-limit;1s;--format;json;" + флаги);
    assertThat(поиск.поле("value")).isEqualTo(секунд);
    assertThat(запустить("plan", исследование(РЫНОК, "stalls >= 3", ""), флаги).слитно())
        .contains("scores time " + секунд + " ");
  }

  @Test
  void исследованиеСамоЗадаётУсловия() throws IOException {
    String текст = исследование(РЫНОК, "stalls >= 3", "require: [coins >= 1000]\nwithout: [loan]");
    assertThat(запустить("plan", текст, "--all").слитно())
        .contains("0:50 stall 2 500", "1:15 stall 3 500");
  }

  @Test
  void условиеНарушенноеСразуНазвано() throws IOException {
    String флаги = "--require;coins >= 2000 always";
    assertThat(запустить("optimize", РЫНОК, "--until;stalls >= 3;" + флаги).слитно())
        .contains("Impossible", "`coins >= 2000` must always hold, and does not at the start");
    assertThat(запустить("compare", исследование(РЫНОК, "stalls >= 3", ""), флаги).ошибки())
        .contains("does not at the start", "time < 2 or coins >= 2000");
  }

  @Test
  void календарьДаётНапоминаниеНаКаждыйВизит() throws IOException {
    Path файл = папка.resolve("day.ics");
    String название = "Рудник, " + "я".repeat(90) + ";\\r\\nEND:VEVENT\\u0007";
    var прогон =
        запустить(
            "compare",
            "title: \"" + название + "\"\n" + исследование(РУДНИК, "mines >= 5", ""),
            "--check-in;07:00,12:00;--stay;15m;--start;2027-01-04T07:00;--ics;" + файл);
    assertThat(прогон.код()).isZero();
    String текст = Files.readString(файл);
    assertThat(текст.split("\r\n"))
        .allSatisfy(строка -> assertThat(строка.getBytes(UTF_8)).hasSizeLessThanOrEqualTo(75))
        .noneMatch(строка -> строка.chars().anyMatch(Character::isISOControl));
    List<String> строки = текст.replace("\r\n ", "").lines().toList();
    assertThat(строки)
        .containsSubsequence(
            "DTSTART:20270104T070000",
            "DTEND:20270104T071500",
            "BEGIN:VALARM",
            "DTSTART:20270104T120000",
            "DTEND:20270104T121500",
            "BEGIN:VALARM")
        .anyMatch(строка -> строка.startsWith("SUMMARY:Рудник\\, яя"));
    assertThat(строки).filteredOn("END:VEVENT"::equals).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--stay;15m | --check-in",
        "--check-in;07:00,25:00 | 25:00",
        "--check-in;6h;--stay;soon | soon",
        "--without;dgi | Did you mean `dig`?",
        "--ics;target/never.ics | --start 2027-01-04T07:00"
      })
  void объясняетОшибку(String флаги, String слова) throws IOException {
    var прогон = запустить("optimize", РУДНИК, "--maximize;mines;--horizon;1;" + флаги);
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).contains(слова);
  }
}
