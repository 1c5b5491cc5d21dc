package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every figure here is worked by hand, or by a model of the farm that follows each bird. */
class ПланыСКогортамиТест {
  private static final Path ФЕРМА = Path.of("scenarios/farm.yaml");

  private static final String ПОЛЕ =
      """
      start: {coins: 10, wheat: 0, fields: 1}
      cohorts:
        budgets: {land: 4 * fields}
        kinds:
          shoots: {lifespan: 2, needs: {land: 1}, becomes: ears}
          ears: {lifespan: 3, needs: {land: 1}, yields: {wheat: 5}}
      actions:
        sow: {cost: {coins: 2}, gain: {shoots: 1}}
        sell: {cost: {wheat: 1}, gain: {coins: 1}}
      """;

  private static final String СВИНАРНИК =
      """
      start: {coins: 100, ham: 0, sties: 1}
      cohorts:
        budgets: {pens: 2 * sties}
        kinds:
          piglets: {lifespan: 3, needs: {pens: 1}, becomes: pigs}
          pigs: {needs: {pens: 1}}
      actions:
        buy: {cost: {coins: 5}, gain: {piglets: 1}}
        butcher: {cost: {pigs: 1}, gain: {ham: 2}}
      """;

  private static final String ЛАГЕРЬ =
      """
      start: {gold: 0, tents: 0}
      production: {gold: {rate: 10}}
      cohorts:
        budgets: {beds: 2 * tents}
        kinds:
          soldiers: {lifespan: 50, needs: {beds: 1}}
      actions:
        hire: {requires: room(beds) >= 1, cost: {gold: 10}, gain: {soldiers: 1}}
        pitch: {cost: {gold: 20}, gain: {tents: 1}}
      """;

  private static final String КРОЛИКИ =
      """
      start: {rabbits: 2, gold: 0}
      cohorts:
        budgets: {hutch: 20}
        kinds:
          rabbits: {lifespan: 2, needs: {hutch: 1}, yields: {rabbits: 2}}
          foxes: {lifespan: 3, yields: {gold: 1}}
      """;

  @TempDir Path папка;

  private Path исследование(String игра, String цель, String финал) throws IOException {
    return Files.writeString(
        папка.resolve("study.yaml"),
        "format: 1\ngame:\n  clock: {period: 1s, ticks_per_period: 1}\n"
            + игра.indent(2)
            + "rank: [min time]\nscenarios: {only: [{goals: [aim]}]}\n"
            + ("goals: {aim: {" + цель + "}}\nfinal: {reach: " + финал + "}\n"));
  }

  private String план(String игра, String цель, String финал) throws IOException {
    return Прогон.из("plan", исследование(игра, цель, финал), "--lang", "en").слитно();
  }

  private String план(String игра, String условие) throws IOException {
    return план(игра, "reach: " + условие, условие);
  }

  /** The week in which the farm has 200 coins and eggs, with every purchase paid for. */
  private static int недель(int куры, int цыплята, int когда, int расходы) {
    var сроки = new ArrayList<>(Collections.nCopies(2 + куры, 12));
    var подрастут = new ArrayList<>(Collections.nCopies(цыплята, когда + 4));
    int выросло = 0;
    int неделя = 0;
    for (int богатство = 30 - расходы; богатство < 200; ) {
      int сейчас = ++неделя;
      богатство += 2 * (int) сроки.stream().filter(срок -> срок >= сейчас).count();
      for (int и = Collections.frequency(подрастут, сейчас); и > 0; и--) {
        if (++выросло % 5 != 0) {
          сроки.add(сейчас + 12);
        }
      }
      подрастут.addAll(Collections.nCopies(Collections.frequency(сроки, сейчас), сейчас + 4));
    }
    return неделя;
  }

  @Test
  void фермаСходитсяСМоделью() {
    // After the coop, 10 coins are left, and two hens lay the other 10 by week 3.
    assertThat(
            List.of(
                недель(0, 10, 3, 40), недель(0, 4, 0, 8), недель(2, 0, 0, 30), недель(0, 0, 0, 0)))
        .containsExactly(17, 24, 34, 65);
    assertThat(Прогон.из("compare", ФЕРМА, "--lang", "en").слитно())
        .contains(
            "1 coop and ten chicks 17", "2 four chicks 24", "3 two hens 34", "4 buy nothing 65");
  }

  @Test
  void сеетРадиУрожая() throws IOException {
    // Four plants of 5 each, ripe after 2 + 3 periods.
    assertThat(план(ПОЛЕ, "wheat >= 20")).contains("0s sow to 4 8 2 !", "2 steps to period 5 ");
  }

  @Test
  void урожайОплачиваетНовыйСев() throws IOException {
    // A full field nets 12 in 5 periods: 10 + 3 * 12.
    assertThat(план(ПОЛЕ, "coins >= 46")).contains("to period 15 ", "coins 46, wheat 0");
  }

  @Test
  void заходыОткладываютСев() throws IOException {
    // Each of the three harvests waits for an even period.
    Path файл = исследование(ПОЛЕ, "reach: coins >= 46", "coins >= 46");
    assertThat(Прогон.из("plan", файл, "--check-in", "2s", "--lang", "en").слитно())
        .contains("to period 18 ");
  }

  @Test
  void налаживаетНулевуюНорму() throws IOException {
    // One feeder and one cow give 2 a period.
    String игра =
        """
        start: {coins: 15, milk: 0, feeders: 0}
        cohorts: {kinds: {cows: {produces: {milk: 2 * feeders}}}}
        actions:
          cow: {cost: {coins: 10}, gain: {cows: 1}}
          feeder: {cost: {coins: 5}, gain: {feeders: 1}}
        """;
    assertThat(план(игра, "milk >= 20")).contains("to period 10 ");
  }

  @Test
  void раститТоЧтоТратитДействие() throws IOException {
    // Three pairs, one after another, and no piglet is lost: 100 - 6 * 5.
    assertThat(план(СВИНАРНИК, "ham >= 12")).contains("to period 9 ", "coins 70, ham 12");
  }

  @Test
  void ждётМестаПреждеЧемПокупать() throws IOException {
    // Two sties take 2 periods and the piglets 3 more: 100 - 2 * 10 - 5 * 5.
    String игра = СВИНАРНИК + "  build: {cost: {coins: 10}, delay: 2, gain: {sties: 1}}\n";
    assertThat(план(игра, "pigs >= 5")).contains("to period 5 ", "coins 55,");
  }

  @Test
  void повторНеПокупаетСверхБюджета() throws IOException {
    assertThat(план(СВИНАРНИК, "repeat: buy", "pigs >= 2")).contains("to period 3 ", "coins 90,");
  }

  @Test
  void требованиеМестаСтавитПалатки() throws IOException {
    // Two tents and three soldiers cost 70, at 10 a period.
    assertThat(план(ЛАГЕРЬ, "soldiers >= 3")).contains("to period 7 ", "tents 2, soldiers 3");
    assertThat(план(ЛАГЕРЬ, "repeat: hire", "soldiers >= 3")).contains("to period 7 ");
  }

  @Test
  void стадоРастётСамо() throws IOException {
    // They double every 2 periods.
    assertThat(план(КРОЛИКИ, "rabbits >= 16")).contains("1 step to period 6 ");
  }

  @Test
  void несбыточноеДоказано() throws IOException {
    assertThat(план(КРОЛИКИ, "rabbits >= 21")).contains("impossible (proved)");
    assertThat(план(КРОЛИКИ, "gold >= 1")).contains("impossible (proved)");
    assertThat(план(КРОЛИКИ, "rabbits >= 20")).contains("to period 8 ");
  }

  @Test
  void списокЖдётВзрослых() throws IOException {
    Path файл = исследование(СВИНАРНИК, "reach: ham >= 6", "ham >= 6");
    Path список =
        Files.writeString(папка.resolve("list.txt"), "buy x 2\nbutcher x 2\nbuy\nbutcher\n");
    assertThat(Прогон.из("replay", файл, список, "--asap", "--lang", "en").слитно())
        .contains("legal: 6 steps to period 6 ");
  }

  @Test
  void горениеИЗвёздыДаютМеталлы() {
    // Metals come from explosions. A faster burn brings them sooner, and new hypergiants add more.
    assertThat(Прогон.из("compare", "scenarios/universe-study.yaml", "--lang", "en").слитно())
        .contains("1 burn_faster, make_stars", "burn_faster right", "make_stars right");
  }
}
