package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A mine costs 10 and yields 5 a period; the player starts with 10 gold and one mine. By period 4,
 * waiting gives 30, a mine at 0 gives 40, and another at 1 gives 45, which is the best. No gem is
 * ever found, so nothing can be cut.
 */
class ПоискОтПланаТест {
  private static final String ИГРА =
      """
      format: 1
      clock: {period: 1h, ticks_per_period: 1}
      labels: {dig: <i>dig</i>}
      start: {gold: 10, mines: 1, gems: 0}
      production: {gold: {rate: 5 * mines}}
      actions:
        dig: {cost: {gold: 10}, gain: {mines: 1}}
        cut: {cost: {gems: 1}, gain: {gold: 1}}
      """;
  private static final String ЗОЛОТО = "--maximize;gold;--horizon;4";

  @TempDir Path папка;

  /** Semicolons separate the flags, and slashes the lines of the plan. */
  private Прогон искать(String план, String флаги) throws IOException {
    Path игра = Files.writeString(папка.resolve("game.yaml"), ИГРА);
    Path файл = Files.writeString(папка.resolve("mine.txt"), план.replace('/', '\n'));
    return Прогон.из((Object[]) ("optimize;" + игра + ";--from;" + файл + ";" + флаги).split(";"));
  }

  @Test
  void называетВыигрышИПеремены() throws IOException {
    assertThat(искать("dig", ЗОЛОТО).слитно())
        .contains("Your plan gets 40. This one gains 5 (12.5%). Added: <i>dig</i>.");
    assertThat(искать("dig", ЗОЛОТО + ";--lang;ru").слитно())
        .contains("Ваш план даёт 40. Найденный даёт больше на 5", "Добавлено: <i>dig</i>.");
  }

  @Test
  void списокБезОжиданийРасставляется() throws IOException {
    assertThat(искать("dig/dig", ЗОЛОТО).слитно())
        .contains("as soon as it can be, gets 45. This one does no better.", "are unchanged");
  }

  /** Eight mines fit, at periods 0, 1, 2, 3, 3, 4, 4 and 4, and leave 5 gold. */
  @Test
  void заказыЗаГоризонтомОтброшены() throws IOException {
    var прогон = искать("dig/".repeat(20), ЗОЛОТО + ";--format;json");
    assertThat(прогон.поле("from", "value")).isEqualTo(5);
    assertThat(прогон.поле("from", "gain")).isEqualTo(40);
    assertThat(прогон.поле("from", "removed")).isEqualTo(Map.of("dig", 18));
  }

  /** The second mine waits for period 2, where it only pays for itself. */
  @Test
  void заказыЖдутЗахода() throws IOException {
    assertThat(искать("dig/dig", ЗОЛОТО + ";--check-in;2h;--format;json").поле("from", "value"))
        .isEqualTo(40);
  }

  /** A mine at period 1 leaves 5 gold, and three periods bring 30 more. */
  @Test
  void законныйПланБерётсяКакНаписан() throws IOException {
    var прогон =
        искать("[{\"action\": \"wait\"}, {\"action\": \"dig\"}]", ЗОЛОТО + ";--format;json");
    assertThat(прогон.поле("from", "value")).isEqualTo(35);
    assertThat(прогон.поле("from", "as_written")).isEqualTo(true);
  }

  @Test
  void свойОтветЧитаетсяОбратно() throws IOException {
    String ответ = искать("dig", ЗОЛОТО + ";--format;json").вывод();
    var прогон = искать(ответ, ЗОЛОТО + ";--pareto;--format;json");
    assertThat(прогон.поле("from", "value")).isEqualTo(45);
    assertThat(прогон.поле("from", "gain")).isEqualTo(0);
  }

  /** With the mine, 30 gold is there at period 4; with one at the start, at period 3. */
  @Test
  void выигрышВоВремени() throws IOException {
    assertThat(искать("wait/dig", "--until;gold >= 30").слитно())
        .contains("Your plan gets there at period 4", "This one saves 1h 00m (25%).");
  }

  @Test
  void шагиПослеЦелиНеВСчёт() throws IOException {
    assertThat(искать("dig/dig/cut", "--until;mines >= 3;--format;json").поле("from", "value"))
        .isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dig//cut | --maximize;gold;--horizon;4                         | step 2 (cut, line 3 of
          dig      | --until;mines >= 3                                  | its steps run out
          dig/dig  | --maximize;gold;--horizon;4;--max-actions;2         | its length is 4
          dig      | --maximize;gold;--horizon;4;--require;mines > 2 by 1 | `mines > 2` by period 1
          wait/dig | --until;gold >= 30;--horizon;3                      | at period 4, after the
          """)
  void негодныйПланИсправляется(String план, String флаги, String причина) throws IOException {
    var прогон = искать(план, флаги);
    assertThat(прогон.код()).isZero();
    assertThat(прогон.слитно()).contains("Your plan had to be repaired or completed", причина);
    assertThat(искать(план, флаги + ";--format;json").поле("from", "value")).isNull();
  }

  @Test
  void безОтветаНетИПеремен() throws IOException {
    var прогон = искать("dig", "--until;gems >= 1");
    assertThat(прогон.код()).isEqualTo(1);
    assertThat(прогон.слитно()).contains("does not meet the request").doesNotContain("Left out");
  }

  @Test
  void плохойФайлОтвергнут() throws IOException {
    var опечатка = искать("dig/digg", ЗОЛОТО);
    assertThat(опечатка.код()).isEqualTo(2);
    assertThat(опечатка.ошибки()).contains("mine.txt:2:1", "`dig`");
    assertThat(искать("[{\"action\": ", ЗОЛОТО).код()).isEqualTo(2);
  }

  @Test
  void планНеЗатирается() throws IOException {
    Path план = папка.resolve("mine.txt");
    assertThat(искать("dig", ЗОЛОТО + ";--save;" + план).код()).isNotZero();
    assertThat(план).hasContent("dig");
  }

  @Test
  void страницаГоворитТоЖе() throws IOException {
    искать("dig", ЗОЛОТО + ";--report;" + папка.resolve("out"));
    assertThat(Files.readString(папка.resolve("out/index.html")))
        .contains("This one gains 5 (12.5%).", "Added: &lt;i&gt;dig");
  }
}
