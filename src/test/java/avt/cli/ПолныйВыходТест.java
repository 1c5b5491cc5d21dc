package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import avt.rules.Отпечаток;
import avt.Игры;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Converters with {@code holds}. Every figure is worked by hand. */
class ПолныйВыходТест {
  private static final Path ЛОТОК = Path.of("src/test/resources/networks/full-tray.yaml");

  @TempDir Path папка;

  private Path сеть(String звенья) throws IOException {
    return Files.writeString(
        папка.resolve("g.yaml"),
        "clock: {period: 1s, ticks_per_period: 1}\nstart: {gold: 0}\nnetwork:\n"
            + звенья.indent(2));
  }

  private static Прогон через(Path игра, long периодов) {
    return Прогон.из("simulate", игра, "--for", периодов, "--format", "json");
  }

  @Test
  void прессИдётВТемпеВерстака() {
    // The bench draws 2 parts in 3 periods, the tray keeps 10, and a part takes 2 ore.
    var прогон = через(ЛОТОК, 3600);
    assertThat(прогон.поле("state", "ore")).isEqualTo(1_000_000 - (2400 + 10) * 2);
    assertThat(прогон.поле("nodes", 0, "starved")).isEqualTo(0);
    assertThat((double) прогон.поле("nodes", 0, "blocked"))
        .isCloseTo((3600 - 2410) / 3600.0, within(1e-6));
    assertThat(прогон.поле("bottlenecks", 0, "at")).isEqualTo(List.of("bench"));
  }

  @Test
  void долгоеОжиданиеПерескакивается() {
    var прогон =
        Прогон.из(
            "simulate",
            ЛОТОК,
            "--for",
            3_000_000_000L,
            "--set",
            "ore=5000000000",
            "--format",
            "json");
    assertThat(прогон.поле("state", "ore")).isEqualTo(1_000_000_000 - 20);
  }

  @Test
  void отчётыНазываютБлокировку() {
    Path отчёт = папка.resolve("report");
    assertThat(
            Прогон.из("simulate", ЛОТОК, "--for", "1h", "--lang", "en", "--report", отчёт).слитно())
        .contains("node starved blocked", "press 0% 33.1%");
    assertThat(отчёт.resolve("network.dot")).content().contains("blocked 33.1%");
    assertThat(отчёт.resolve("nodes.csv")).content().contains("starved,blocked");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cycle: 1, out: {a: 3}, holds: 0                                | 3
      cycle: 1, out: {a: 3}, holds: 9                                | 12
      cycle: 1, out: {a: 3}, holds: 8                                | 9
      cycle: 0.01, out: {a: 3}, holds: 9                             | 12
      cycle: 1.7, out: {a: 3}, holds: 9, copies: 2                   | 24
      cycle: 1, out: {a: 3}, holds: 9, start: {a: 50}                | 50
      cycle: 1, out: {a: 1, b: 5}, holds: {b: 10}                    | 3
      cycle: 1, out: {a: 1, b: 0}, holds: 4, start: {b: 9}           | 5
      cycle: 7, out: {a: 1}, holds: 100000000                        | 100000001
      cycle: 1, in: {a: 2}, out: {a: 3}, holds: 4, start: {a: 2}     | 7
      cycle: 1, in: {b: 1}, out: {a: 1, b: 1}, holds: 4, start: {b: 9} | 5
      """)
  void безПотребителяВстаёт(String звено, int запас) throws IOException {
    assertThat(через(сеть("n: {" + звено + "}"), 1_000_000_000).поле("network", "n", "a"))
        .isEqualTo(запас);
  }

  @Test
  void начатыйЦиклДоводится() throws IOException {
    // The second cycle starts with 1 waiting, and the limit falls to 0 in the middle of it.
    Path игра = сеть("n: {cycle: 10, out: {a: 1}, holds: 'if(time < 15, 5, 0)'}");
    assertThat(через(игра, 100).поле("network", "n", "a")).isEqualTo(2);
  }

  @Test
  void остатокОтОкругленияНеОстанавливает() throws IOException {
    Path игра =
        сеть(
            """
            mine: {cycle: 1, out: {a: 1, coin: 0.5}, holds: 0, to: {coin: gold}}
            x: {stores: [a], from: {a: mine}}
            y: {stores: [a], from: {a: mine}}
            z: {stores: [a], from: {a: mine}}
            """);
    assertThat(через(игра, 100).поле("state", "gold")).isEqualTo(50);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cycle: 1, holds: 50  | stores: [a], capacity: 5                 | capacity    | next
      cycle: 0.1, holds: 2 | stores: [a]                              | capacity    | mine
      cycle: 0.1, holds: 2 | cycle: 0.1, in: {a: 1}                   | capacity    | mine
      cycle: 1, holds: 50  | cycle: 1, in: {a: 1}, copies: 0          | copies      | next
      cycle: 1, holds: 50  | cycle: 1, in: {a: 1, b: 1}               | stock       | next
      cycle: 1, holds: 50  | cycle: 4, in: {a: 1}                     | speed       | next
      """)
  void узкоеМестоИщетсяНижеПоТечению(String шахта, String дальше, String предел, String где)
      throws IOException {
    var прогон =
        через(
            сеть("mine: {%s, out: {a: 1}}\nnext: {%s, from: {a: mine}}".formatted(шахта, дальше)),
            1000);
    assertThat(прогон.поле("bottlenecks", 0, "limit")).isEqualTo(предел);
    assertThat(прогон.поле("bottlenecks", 0, "at")).isEqualTo(List.of(где));
  }

  @Test
  void равныеПотребителиНазваныВместе() throws IOException {
    Path игра =
        сеть(
            """
            mine: {cycle: 1, out: {a: 1}, holds: 1}
            mill: {cycle: 4, in: {a: 1}, out: {b: 1}, holds: 1, from: {a: mine}}
            oven: {cycle: 4, in: {b: 1}, from: {b: mill}}
            """);
    assertThat(через(игра, 1000).поле("bottlenecks", 0, "at")).isEqualTo(List.of("mill", "oven"));
  }

  @Test
  void пределВходитВОтпечаток() throws IOException {
    String игра = Files.readString(ЛОТОК);
    Map<String, String> без = Отпечаток.игры(Игры.игра(игра.replace(" holds: 0,", "")));
    assertThat(Отпечаток.игры(Игры.игра(игра)))
        .containsAllEntriesOf(без)
        .containsEntry("network.press.holds.part", "0")
        .hasSize(без.size() + 1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      cycle: 1, out: {a: 1}, holds: 3                | nothing takes `a` from `n`
      cycle: 1, out: {a: 1}, holds: 3, to: {a: gold} | `holds` never stops `n`
      """)
  void проверкаПредупреждает(String звено, String ждём) throws IOException {
    var прогон = Прогон.из("check", сеть("n: {" + звено + "}"), "--lang", "en");
    assertThat(прогон.код()).isZero();
    assertThat(прогон.вывод() + прогон.ошибки()).contains("g.yaml:4:", ждём);
  }
}
