package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every figure here is worked by hand from the rules of networks. */
class ПланыССетьюТест {
  private static final Path МАСТЕРСКАЯ = Path.of("scenarios/workshop.yaml");

  private static final String СТРОЙКА =
      """
      start: {gold: 30, bars: 0, mines: 0, furnaces: 0}
      network:
        mine: {cycle: 2, copies: mines, out: {ore: 1}}
        furnace:
          {cycle: 4, copies: furnaces, in: {ore: 2}, out: {bar: 1}, from: {ore: mine}, to: {bar: bars}}
      actions:
        dig: {cost: {gold: 10}, gain: {mines: 1}}
        build: {cost: {gold: 20}, delay: 5, gain: {furnaces: 1}}
      """;

  private static final String ЗАКУПКА =
      """
      start: {gold: 10, ore: 0}
      network:
        furnace: {cycle: 3, in: {ore: 2}, out: {coin: 5}, from: {ore: ore}, to: {coin: gold}}
      actions:
        buy: {cost: {gold: 1}, gain: {ore: 1}}
      """;

  private static final String СКЛАД =
      """
      start: {gold: 30, mines: 0, shelves: 1, medals: 0}
      network:
        mine: {cycle: 2, copies: mines, out: {ore: 1}}
        yard: {stores: [ore], capacity: 20 * shelves, from: {ore: mine}}
      actions:
        dig: {cost: {gold: 10}, gain: {mines: 1}}
        shelf: {cost: {gold: 5}, gain: {shelves: 1}}
        medal: {requires: "stock(yard, ore) >= 30", gain: {medals: 1}, limit: 1}
      """;

  @TempDir Path папка;

  private Path исследование(String игра, String цель, String финал) throws IOException {
    return Files.writeString(
        папка.resolve("study.yaml"),
        "format: 1\ngame:\n  clock: {period: 1s, ticks_per_period: 1}\n"
            + игра.indent(2)
            + "rank: [min time]\nscenarios: {only: [{goals: [aim]}]}\n"
            + ("goals: {aim: {reach: " + цель + "}}\nfinal: {reach: \"" + финал + "\"}\n"));
  }

  private String сравнить(String игра, String цель, String финал) throws IOException {
    return Прогон.из("compare", исследование(игра, цель, финал), "--lang", "en").слитно();
  }

  @Test
  void помогаетЛишьУзкоеМесто() {
    // Sale n comes at 4n + 2, and a logger or a joiner only adds 5 or 10 sales to the 200.
    // The saw is bought at 82, and from 86 there is a sale every 2 periods: 86 + 2 * 199.
    assertThat(Прогон.из("compare", МАСТЕРСКАЯ, "--lang", "en").слитно())
        .contains(
            "1 saw first 484", "2 no upgrade 802", "3 logger first 822", "4 joiner first 842");
  }

  @Test
  void поискСамНаходитПилу() throws IOException {
    Path файл =
        Files.writeString(
            папка.resolve("using.yaml"),
            Files.readString(МАСТЕРСКАЯ)
                .replaceAll("(?s)scenarios:.*", "scenarios: {free: [{goals: [savings]}]}\n")
                .replace(
                    "savings: {reach: coins >= 2000}",
                    "savings: {reach: coins >= 2000, using: [hire_logger, buy_saw, hire_joiner]}"));
    assertThat(Прогон.из("compare", файл, "--lang", "en").слитно()).contains("at period 484 ");
  }

  @Test
  void списокЖдётДоставки() throws IOException {
    Path список = Files.writeString(папка.resolve("list.txt"), "buy_saw, hire_joiner");
    // After the saw, ten more sales: 86 + 2 * 9.
    assertThat(Прогон.из("replay", МАСТЕРСКАЯ, список, "--asap", "--format", "json").поле("time"))
        .isEqualTo(104);
  }

  @Test
  void строитВсюЦепочку() throws IOException {
    // The furnace stands at 5 with ore waiting, and makes a bar every 4 periods.
    assertThat(сравнить(СТРОЙКА, "bars >= 10", "bars >= 10")).contains("at period 45 ");
  }

  @Test
  void катализаторНуженЛишьОднажды() throws IOException {
    String игра =
        СТРОЙКА.replace(
            "in: {ore: 2}, out: {bar: 1}",
            "in: {ore: 2, flux: 1}, out: {bar: 1, flux: 1}, start: {flux: 1}");
    assertThat(сравнить(игра, "bars >= 10", "bars >= 10")).contains("at period 45 ");
  }

  @Test
  void называетЗвеноКотороеНеПостроить() throws IOException {
    assertThat(сравнить(СТРОЙКА.replace("gold: 30", "gold: 25"), "bars >= 10", "bars >= 10"))
        .contains("gave up", "`mine` needs `mines > 0`", "nothing gives gold");
  }

  @Test
  void покупаетСырьёНаВыручку() throws IOException {
    // A cycle of 3 periods nets 3 gold, and 90 are lacking.
    assertThat(сравнить(ЗАКУПКА, "gold >= 100", "gold >= 100")).contains("at period 90 ");
  }

  @Test
  void расширяетСкладРадиУсловия() throws IOException {
    // One mine, and a second shelf, for 30 ore at one in 2 periods.
    assertThat(сравнить(СКЛАД, "medals >= 1", "medals >= 1")).contains("at period 60 ");
  }

  @Test
  void поднимаетПределВыходаРадиУсловия() throws IOException {
    String игра =
        СКЛАД
            .replace("gold: 30", "gold: 15")
            .replace("out: {ore: 1}", "out: {ore: 1}, holds: 20 * shelves")
            .replace("stock(yard, ore)", "stock(mine, ore)")
            .replaceAll("  yard:.*\n", "");
    assertThat(сравнить(игра, "medals >= 1", "medals >= 1")).contains("at period 60 ");
  }

  @Test
  void строитПотребителяДляПобочногоПродукта() throws IOException {
    String игра =
        """
        start: {gold: 10, bars: 0, crushers: 0}
        network:
          furnace: {cycle: 2, out: {bar: 1, slag: 1}, holds: 3, to: {bar: bars}}
          heap: {stores: [slag], capacity: 5, from: {slag: furnace}}
          crusher: {cycle: 1, copies: crushers, in: {slag: 1}, from: {slag: heap}}
        actions:
          build: {cost: {gold: 10}, gain: {crushers: 1}}
        """;
    assertThat(сравнить(игра, "bars >= 20", "bars >= 20")).contains("at period 40 ");
    // The furnace and the heap have room for the slag of 9 bars, and no crusher can be paid for.
    String бедная = игра.replace("gold: 10, bars", "gold: 0, bars");
    assertThat(сравнить(бедная, "bars >= 9", "bars >= 9")).contains("at period 18 ");
    assertThat(сравнить(бедная, "bars >= 10", "bars >= 10")).contains("gave up", "crushers > 0");
  }

  @Test
  void советуетЦельДляФинала() throws IOException {
    assertThat(сравнить(СКЛАД, "mines >= 1", "stock(yard, ore) >= 35"))
        .contains("gave up", "add a goal that orders shelf");
  }

  @Test
  void учитываетМодификаторЦикла() throws IOException {
    String игра =
        """
        start: {gold: 0, oiled: 0}
        modifier_types: {pace: multiply}
        modifiers: {oil: {pace: 1}}
        network:
          mint: {cycle: 4 / pace, out: {coin: 1}, to: {coin: gold}}
        actions:
          grease: {cost: {gold: 5}, gain: {oiled: 1}, add: {oil: 100}, limit: 1}
        """;
    // Oiled at 20; 50 coins in the next 100 periods, and 50 more in 200.
    assertThat(сравнить(игра, "oiled >= 1", "gold >= 100")).contains("at period 320 ");
  }

  @Test
  void поискОбходитсяБезВеличин() {
    // The first tree comes at 1, in a tick that the sawmill already works: 0.9 + 99 * 1.8.
    assertThat(
            Прогон.из(
                    "optimize",
                    "scenarios/sawmill.yaml",
                    "--until",
                    "stock(shop, wood) >= 198",
                    "--lang",
                    "en")
                .слитно())
        .contains("at period 179.1 ", "Proved optimal");
  }

  @Test
  void отчётСчитаетПотериСырья() throws IOException {
    String игра =
        """
        start: {ore: 0, bars: 0}
        production: {ore: {rate: 2, cap: 10}}
        network:
          furnace: {cycle: 1, in: {ore: 1}, out: {bar: 1}, from: {ore: ore}, to: {bar: bars}}
        """;
    Path отчёт = папка.resolve("out");
    Прогон.из("compare", исследование(игра, "bars >= 20", "bars >= 20"), "--report", отчёт);
    // The stock is 9 after tick 9, and each of the ticks 10 to 20 loses one.
    assertThat(Files.readString(отчёт.resolve("losses.csv"))).contains("only,ore,11");
  }
}
