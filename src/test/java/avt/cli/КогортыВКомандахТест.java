package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import avt.Игры;
import avt.ХодКогорт;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Three stars are born with two planets each. At age 20 they become dwarfs and burn the planets to
 * rocks; at age 40 the dwarfs die.
 */
class КогортыВКомандахТест {
  private static final String ИГРА =
      """
      clock: {period: 1h, ticks_per_period: 1}
      start: {star: 3, gold: 1}
      labels: {years: {ru: лет, en: years}}
      cohorts:
        speed: 10
        unit: years
        traits: {tone: {red: {}, blue: {}}}
        budgets: {orbits: 20}
        sums: {mass: {of: [star, dwarf], each: 5 * members}}
        destruction: {levels: [rock]}
        kinds:
          star:
            lifespan: 20
            born_with: {planet: 2}
            becomes: dwarf
            destroys: 1
            interactions: {flare: {chance: 1, moves: [{from: comet, to: none}]}}
          dwarf: {lifespan: 20}
          planet: {}
          rock: {traits: tone, needs: {orbits: 2}}
          comet: {}
      """;

  @TempDir Path папка;

  private static Прогон симулировать(Object... флаги) {
    Прогон прогон =
        Прогон.из(
            Stream.concat(Stream.of("simulate", Игры.файл(ИГРА)), Stream.of(флаги)).toArray());
    assertThat(прогон.код()).as(прогон.ошибки()).isZero();
    return прогон;
  }

  @Test
  void данныеСовпадаютСРасчётомВручную() {
    Прогон прогон = симулировать("--for", 3, "--format", "json");
    assertThat(прогон.поле("cohorts", "age")).isEqualTo(30);
    assertThat(прогон.поле("cohorts", "kinds", 2).toString())
        .isEqualTo(
            "{name=planet, group=null, start=6, born=0, ended=6, destroyed=6, count=0, batches=0,"
                + " traits={}, hosts={}}");
    assertThat(прогон.поле("cohorts", "kinds", 1, "batches")).isEqualTo(1);
    assertThat(прогон.поле("cohorts", "kinds", 3, "traits")).isEqualTo(Map.of("red", 3, "blue", 3));
    assertThat(прогон.поле("cohorts", "kinds", 3, "hosts")).isEqualTo(Map.of("dwarf", 6));
    assertThat(прогон.поле("cohorts", "rehosted"))
        .isEqualTo(List.of(Map.of("from", "star", "to", "dwarf", "guests", 6)));
    assertThat(прогон.поле("cohorts", "budgets"))
        .isEqualTo(List.of(Map.of("name", "orbits", "supply", 20, "used", 12)));
    assertThat(прогон.поле("cohorts", "sums")).isEqualTo(Map.of("mass", 15));
    assertThat(прогон.поле("cohorts", "interactions")).isEqualTo(Map.of("flare", 3));
  }

  @Test
  void послеСохраненияСчитаетсяТолькоПродолжение() {
    Path файл = папка.resolve("save.json");
    симулировать("--for", 3, "--save", файл);
    ХодКогорт ход =
        Игры.модель(ИГРА).сСохранением(файл).симулировать("2").хроника().когорты().orElseThrow();
    assertThat(ход.возраст()).isEqualByComparingTo("50");
    assertThat(ход.переезды())
        .containsExactly(new ХодКогорт.Переезд("dwarf", Optional.empty(), BigInteger.valueOf(6)));
    assertThat(ход.роды()).extracting(род -> род.ушло().intValue()).containsExactly(0, 3, 0, 0, 0);
    assertThat(ход.роды()).allMatch(род -> род.рождено().signum() == 0);
    assertThat(ход.встречи()).containsEntry("flare", BigInteger.ZERO);
  }

  @Test
  void текстСворачиваетПустыеРодыИБаланс() {
    assertThat(симулировать("--for", 3).слитно())
        .containsSubsequence("Age: 30 years.", "star 3 0 3 0 0 0", "star dwarf 6", "gold 1 1")
        .containsOnlyOnce("planet")
        .doesNotContain("comet", "Ledger:");
    assertThat(симулировать("--for", 3, "--all").слитно()).contains("comet", "Ledger:");
    assertThat(симулировать("--for", 3, "--lang", "ru").слитно()).contains("Возраст: 30 лет.");
  }

  @Test
  void повторПоказываетТоЖе() throws IOException {
    Path план =
        Files.writeString(папка.resolve("plan.json"), "[{\"action\": \"wait\", \"units\": 3}]");
    assertThat(Прогон.из("replay", Игры.файл(ИГРА), план).слитно())
        .contains("Age: 30 years.", "star dwarf 6")
        .containsOnlyOnce("planet");
  }

  @Test
  void отчётРисуетПопуляцииИПишетВедомости() throws IOException {
    симулировать("--for", 5, "--report", папка.resolve("r"));
    assertThat(Files.readString(папка.resolve("r/index.html")))
        .contains("id=\"cohorts\"", "key c3\">rock");
    assertThat(Files.readAllLines(папка.resolve("r/cohorts.csv"))).contains("dwarf,0,3,3,0,0,0");
    assertThat(Files.readAllLines(папка.resolve("r/rehosted.csv")))
        .endsWith("star,dwarf,6", "dwarf,,6");
  }
}
