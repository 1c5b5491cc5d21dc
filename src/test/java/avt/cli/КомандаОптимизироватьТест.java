package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import avt.report.kit.Слова;
import avt.report.Отчёт;
import avt.Модель;
import avt.Наблюдатель;
import avt.Оптимум;
import avt.Поручение;
import avt.Пояснение;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A mine costs 10 and yields 5 a period; the player starts with 10 gold and one mine. By period 4,
 * waiting gives 30, a mine at 0 gives 40, and another at 1 gives 45. One at 2 only pays for itself.
 */
class КомандаОптимизироватьТест {
  private static final String ИГРА =
      """
      format: 1
      title: <b>Mines</b>
      clock: {period: 1h, ticks_per_period: 1}
      start: {gold: 10, mines: 1, gems: 0}
      production: {gold: {rate: 5 * mines}}
      actions: {dig: {cost: {gold: 10}, gain: {mines: 1}}}
      """;

  @TempDir Path папка;

  /** The flags are separated by semicolons, since formulas hold spaces. */
  private Прогон выполнить(String команда, Path файл, String флаги) {
    return Прогон.из((Object[]) (команда + ";" + файл + ";" + флаги).split(";", -1));
  }

  private Path игра() throws IOException {
    return Files.writeString(папка.resolve("game.yaml"), ИГРА);
  }

  private Прогон искать(String флаги) throws IOException {
    return выполнить("optimize", игра(), флаги);
  }

  /** The one scenario digs a single mine. */
  private Прогон сравнить(String критерий, String финал, String флаги) throws IOException {
    игра();
    String исследование =
        """
        format: 1
        game: game.yaml
        rank: [RANK]
        goals: {second: {reach: mines >= 2}}
        final: {FINAL}
        scenarios: {one: [{goals: [second]}]}
        """
            .replace("RANK", критерий)
            .replace("FINAL", финал);
    return выполнить(
        "compare", Files.writeString(папка.resolve("study.yaml"), исследование), флаги);
  }

  @ParameterizedTest
  @CsvSource({
    "--maximize;gold;--horizon;4, 45, 4",
    "--maximize;gold;--horizon;4h;--max-actions;3, 40, 2",
    "--maximize;gold;--horizon;4;--check-in;2h, 40, 2",
    "--maximize;gold;--horizon;3;--require;mines >= 4 by 2h, 25, 6",
    "--maximize;gold;--horizon;2;--set;mines=3, 40, 1",
    "--until;gold >= 45, 4, 4",
    "--until;gold >= 40;--horizon;4, 4, 2",
    "--until;mines >= 1, 0, 0"
  })
  void находитИДоказываетЛучшее(String флаги, int значение, int действий) throws IOException {
    var прогон = искать(флаги + ";--time-limit;60;--format;json");
    assertThat(прогон.код()).as(прогон.ошибки()).isZero();
    assertThat(прогон.поле("value")).isEqualTo(значение);
    assertThat(прогон.поле("bound")).isEqualTo(значение);
    assertThat(прогон.поле("optimal")).isEqualTo(true);
    assertThat(прогон.поле("actions")).isEqualTo(действий);
    assertThat(прогон.поле("stopped")).isEqualTo("finished");
  }

  /** No bound knows of resets, and that of this game is some seconds for a plan of hours. */
  @Test
  void безПолезнойГраницыСказаноКогдаПланУлучшился() {
    Path игра = Path.of("bench/games/adcap-angels.yaml");
    String флаги = "--until;earned >= 1e8;--time-limit;2";
    assertThat(выполнить("optimize", игра, флаги).слитно())
        .contains("there is no useful bound. The plan last improved")
        .doesNotContain("no plan gets there before");
    var данные = выполнить("optimize", игра, флаги + ";--format;json");
    assertThat(данные.поле("useful_bound")).isEqualTo(false);
    assertThat(данные.вывод()).contains("\"last_improvement\"", "\"gain\"", "\"share\"");
  }

  @Test
  void текстНачинаетсяСОтвета() throws IOException {
    assertThat(искать("--maximize;gold;--horizon;4;--max-actions;2").слитно())
        .contains(
            "Best plan: gold 40 at period 4 (4h 00m), in 2 actions. Terms: actions limited to 2. Proved optimal",
            "0s dig 2 10 0 10 !");
    assertThat(искать("--until;gold >= 45;--lang;ru").слитно())
        .contains("Лучший план: gold >= 45 в момент 4", "Оптимальность доказана");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--until;gems >= 1",
        "--until;gold >= 45;--horizon;3",
        "--maximize;gold;--horizon;4;--require;mines >= 3 by 0"
      })
  void невозможноеДоказано(String флаги) throws IOException {
    var сохранение = папка.resolve("save.json");
    var прогон = искать(флаги + ";--format;json;--save;" + сохранение);
    assertThat(прогон.код()).isEqualTo(1);
    assertThat(прогон.поле("status")).isEqualTo("impossible");
    assertThat(прогон.поле("value")).isNull();
    assertThat(прогон.поле("optimal")).isEqualTo(false);
    assertThat(прогон.поле("reason")).isNotNull();
    assertThat(сохранение).doesNotExist();
    assertThat(искать(флаги).вывод()).contains("Impossible: no plan");
  }

  @Test
  void остановленныйПоискНичегоНеОбъявляетНевозможным() throws IOException {
    var модель =
        Модель.загрузить(Path.of("scenarios/marines.yaml"))
            .сНаблюдателем(
                new Наблюдатель() {
                  @Override
                  public void сообщить(double доля, Пояснение что) {}

                  @Override
                  public boolean хватит() {
                    return true;
                  }
                });
    var оптимум = модель.оптимизировать(Поручение.скорее("marines >= 200"));
    assertThat(оптимум.статус()).isEqualTo(Оптимум.Статус.НЕ_НАЙДЕН);
    assertThat(оптимум.остановка()).isEqualTo(Оптимум.Остановка.ПРЕРВАН);
    var вывод = new StringWriter();
    Отчёт.текстом(new Слова(Locale.ENGLISH), вывод).оптимум(оптимум, false);
    assertThat(вывод.toString()).contains("Gave up", "was interrupted", "a longer --time-limit");
  }

  @Test
  void паретоДержитТолькоНедоминируемое() throws IOException {
    var прогон = искать("--maximize;gold;--horizon;4;--pareto;--time-limit;1m;--format;json");
    assertThat((List<?>) прогон.поле("pareto"))
        .extracting("actions", "value", "optimal")
        .containsExactly(tuple(1, 30, true), tuple(2, 40, true), tuple(4, 45, true));
    // Waiting alone reaches 45 at period 7, and one mine at period 5.
    assertThat(
            (List<?>)
                искать("--until;gold >= 45;--horizon;6;--pareto;--format;json").поле("pareto"))
        .extracting("actions", "value")
        .containsExactly(tuple(2, 5), tuple(4, 4));
  }

  @Test
  void пишетОтчётИСохранение() throws IOException {
    var отчёт = папка.resolve("out");
    var сохранение = папка.resolve("save.json");
    var прогон =
        искать(
            "--maximize;gold;--horizon;4;--pareto;--format;json;--report;"
                + отчёт
                + ";--save;"
                + сохранение);
    assertThat(отчёт.resolve("optimize.json")).hasContent(прогон.вывод());
    assertThat(Files.readString(отчёт.resolve("index.html")))
        .contains("id=\"pareto\"", "id=\"stocks\"", "dig to 3", "&lt;b&gt;Mines")
        .doesNotContain("<b>Mines");
    assertThat(Files.readAllLines(отчёт.resolve("pareto.csv")))
        .endsWith("1,30,30,yes", "2,40,40,yes", "4,45,45,yes");
    assertThat(Files.readAllLines(отчёт.resolve("stocks.csv"))).contains("gold,4,45", "mines,1,3");
    assertThat(
            выполнить("replay", игра(), отчёт.resolve("optimize.json") + ";--format;json")
                .поле("state", "gold"))
        .isEqualTo(45);
    assertThat(
            искать("--maximize;gold;--horizon;5;--format;json;--load;" + сохранение).поле("value"))
        .isEqualTo(60);
    assertThat(искать("--maximize;gold;--horizon;3;--load;" + сохранение).ошибки())
        .contains("period 3 has passed");
  }

  @ParameterizedTest
  @CsvSource({
    "--horizon;4, needs --maximize or --until",
    "--maximize;gold, needs --horizon",
    "--maximize;gold;--until;gold > 1, cannot be given together",
    "--maximize;glod;--horizon;4, Did you mean `gold`?",
    "--maximize;gold / gems;--horizon;4, if nothing is ordered",
    "--until;gold > 1;--require;gold > 1, is neither CONDITION by TIME",
    "--until;gold > 1;--require;gold > 1 by noon, `noon`",
    "--until;gold > 1;--max-actions;-1, is not a whole number",
    "--until;gold > 1;--time-limit;0, is not a positive length",
    "--until;gold > 1;--time-limit;5m3, is not a positive length",
    "--until;gold > 1;--sleep;23-7, Add --check-in"
  })
  void объясняетОшибку(String флаги, String слова) throws IOException {
    var прогон = искать(флаги);
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).contains(слова);
    assertThat(прогон.вывод()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"15,15000", "0.5,500", "2m,120000", "1m30s,90000", "250ms,250"})
  void лимитВСекундах(String текст, long миллисекунд) {
    assertThat(Поручение.прочитатьЛимит(текст)).hasMillis(миллисекунд);
  }

  @ParameterizedTest
  @CsvSource({
    "max gold, at: 4, 45, 5",
    "min 100 - gold, at: 4, 55, 5",
    "min time, reach: gold >= 45, 4, 1"
  })
  void сравнениеНаходитОтставание(String критерий, String финал, int граница, int разрыв)
      throws IOException {
    var прогон = сравнить(критерий, финал, "--bound;--format;json");
    assertThat(прогон.поле("bound")).isEqualTo(граница);
    assertThat(прогон.поле("gap")).isEqualTo(разрыв);
    assertThat(прогон.поле("better", "value")).isEqualTo(граница);
    assertThat(сравнить(критерий, финал, "--bound").слитно())
        .contains("That value is proved optimal, so the winner is");
  }

  @Test
  void сравнениеУчитываетЗаходыИГоворитЧегоНеМожет() throws IOException {
    assertThat(сравнить("max gold", "at: 4", "--bound;--check-in;2").слитно())
        .contains("The winner is proved optimal");
    assertThat(сравнить("min actions", "at: 4", "--bound").слитно())
        .contains("cannot be bounded here: the first criterion");
    assertThat(сравнить("min time", "at: 4", "--bound").слитно()).contains("needs a `reach` final");
    assertThat(сравнить("max gold", "at: 4", "--time-limit;5").код()).isEqualTo(2);
  }
}
