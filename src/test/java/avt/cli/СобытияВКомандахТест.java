package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class СобытияВКомандахТест {
  private static final Path НАБЕГИ = Path.of("src/test/resources/saves/raid.yaml");

  /**
   * Written by the first release that had events. Never write it anew: users hold files like it.
   */
  private static final Path С_ВЫБОРОМ = Path.of("src/test/resources/saves/open-choice-1.json");

  private static final String ЧАСЫ = "clock: {period: 1h, ticks_per_period: 1}\nstart: {x: 0}\n";

  @TempDir Path папка;

  private Path файл(String имя, String текст) throws IOException {
    return Files.writeString(папка.resolve(имя), текст);
  }

  @Test
  void открываетСохранениеСОткрытымВыбором() throws IOException {
    // Saved at 5 with 28 gold. Fear halves the rate until 7, and tools add 100% from 6.
    var прогон =
        Прогон.из("simulate", НАБЕГИ, "--load", С_ВЫБОРОМ, "--for", "2.5", "--format", "json");
    assertThat(прогон.поле("state", "gold")).isEqualTo(28 + 4 + 12 + 8);
    assertThat(прогон.поле("answers"))
        .isEqualTo(
            List.of(Map.of("name", "raid", "time", 6, "option", "suffer", "by", "deadline")));
    Path список = файл("list.txt", "forge, wait 13");
    var целиком = Прогон.из("replay", НАБЕГИ, список, "--asap", "--seed", "7", "--format", "json");
    assertThat(прогон.поле("digest")).isEqualTo(целиком.поле("digest"));
  }

  @Test
  void списокЖдётВопросаИДенегНаОтвет() throws IOException {
    Path список = файл("list.txt", "dig, raid.pay");
    // Dig at 1.5 leaves 2 gold, and 42 by the raid at 4.
    var прогон = Прогон.из("replay", НАБЕГИ, список, "--asap", "--format", "json");
    assertThat(прогон.поле("answers"))
        .isEqualTo(List.of(Map.of("name", "raid", "time", 4, "option", "pay", "by", "player")));
    assertThat(прогон.поле("state", "gold")).isEqualTo(12);
    assertThat(Прогон.из("replay", НАБЕГИ, список, "--asap", "--lang", "ru").слитно())
        .contains("«Набег»: Откупиться", "игроком", "Баланс");
  }

  @Test
  void длинныйСписокСводитсяПокаНетФлага() {
    assertThat(Прогон.из("simulate", НАБЕГИ, "--for", "400").слитно())
        .contains("Raid 100 4.000 400.000", "--all", "Choices still open");
    assertThat(Прогон.из("simulate", НАБЕГИ, "--for", "400", "--all").вывод().lines())
        .filteredOn(строка -> строка.endsWith("Raid"))
        .hasSize(100);
  }

  @Test
  void отчётПишетСтраницуИТаблицыНоНеПоверхПлана() throws IOException {
    Path куда = папка.resolve("out");
    assertThat(Прогон.из("simulate", НАБЕГИ, "--for", "9", "--report", куда).код()).isZero();
    assertThat(куда.resolve("index.html"))
        .content(StandardCharsets.UTF_8)
        .contains("id=\"prices\"", "id=\"events\"", "id=\"ledger\"", "<title>Raid (4; 32)");
    assertThat(Files.readAllLines(куда.resolve("prices.csv"))).contains("dig,gold,3,23");
    assertThat(Files.readAllLines(куда.resolve("events.csv"))).contains("8,raid,");
    Path план = Files.copy(куда.resolve("simulate.json"), куда.resolve("replay.json"));
    assertThat(Прогон.из("replay", НАБЕГИ, план, "--report", куда).код()).isEqualTo(2);
    assertThat(план).hasSameBinaryContentAs(куда.resolve("simulate.json"));
  }

  @Test
  void проверкаНазываетСобытияИЛишнее() throws IOException {
    String правила =
        """
        modifier_types: {t: add}
        modifiers: {used: {t: 1}, idle: {t: 1}}
        events: {a: {every: 1, fire: b}, b: {add: {used: 1}}, orphan: {add: [idle]}}
        """;
    var прогон = Прогон.из("check", файл("g.yaml", ЧАСЫ + правила));
    assertThat(прогон.код()).isZero();
    assertThat(прогон.слитно()).contains("Events a, b, orphan", "Modifiers used, idle");
    assertThat(прогон.ошибки())
        .contains("`orphan` never happens", "`idle` is never applied")
        .doesNotContain("`b`", "`used`");
  }

  @Test
  void ключиВДругомРегистреСливаютсяСОсновой() throws IOException {
    файл(
        "base.yaml",
        ЧАСЫ + "events: {e: {every: 5, deadline: 0, default: o, options: {o: {gain: {x: 1}}}}}");
    Path игра =
        файл(
            "g.yaml", "extends: base.yaml\nEvents: {e: {Every: 2, OPTIONS: {o: {Gain: {x: 10}}}}}");
    assertThat(Прогон.из("simulate", игра, "--for", "6", "--format", "json").поле("state", "x"))
        .isEqualTo(30);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "\"until\" | \"untill\" | untill",
        "\"until\": 7 | \"until\": 2 | not after",
        "\"due\": 8 | \"tries\": 1 | tries",
        "\"count\": 1 | \"count\": 1e30 | must be from",
        "\"event\": \"find\" | \"event\": \"raid\" | raid",
        "\"output\": \"-1/2\" | \"outptu\": 1 | outptu"
      })
  void испорченноеСохранениеОтвергается(String было, String стало, String ошибка)
      throws IOException {
    Path файл = файл("s.json", Files.readString(С_ВЫБОРОМ).replace(было, стало));
    var прогон = Прогон.из("simulate", НАБЕГИ, "--load", файл, "--for", "1");
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).containsPattern("s\\.json:\\d+").contains(ошибка);
  }

  @Test
  void ветвлениеЧерезЗаказыОграничено() throws IOException {
    String правила =
        """
        actions: {go: {fire: e}}
        events: {e: {at: 1, requires: x < 50, gain: {x: 1}, do: [go, go], after: {set: {x: x - 1}}}}
        """;
    assertThat(Прогон.из("simulate", файл("g.yaml", ЧАСЫ + правила), "--for", "2").ошибки())
        .contains("more than 100000 events");
  }
}
