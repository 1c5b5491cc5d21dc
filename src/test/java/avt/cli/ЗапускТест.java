package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ЗапускТест {
  /** Two gold a period, ten gold a hut: three huts stand at period 15, or at 17 after a feast. */
  private static final String ХУТОР =
      """
      format: 1
      title: Farm
      labels: {huts: Wooden huts}
      game:
        clock: {period: 1h, ticks_per_period: 1}
        start: {gold: 0, huts: 0}
        production: {gold: {rate: 2}}
        actions:
          build: {cost: {gold: 10}, gain: {huts: 1}}
          feast: {cost: {gold: 4}}
      rank: [min time]
      goals:
        village: {reach: huts >= 3}
        party: {do: feast}
      default: [village]
      final: {reach: huts >= 3}
      hypotheses: {merry: Feast first}
      stages:
        - {when: merry, goals: [party]}
        - {goals: [village]}
      """;

  @TempDir private Path папка;

  private Path файл(String имя, String текст) throws IOException {
    return Files.writeString(папка.resolve(имя), текст);
  }

  private Path хутор() throws IOException {
    return файл("хутор.yaml", ХУТОР);
  }

  @Test
  void сравнениеНачинаетсяСОтвета() throws IOException {
    var прогон = Прогон.из("compare", хутор());
    assertThat(прогон.код()).isZero();
    assertThat(прогон.ошибки()).isEmpty();
    assertThat(прогон.слитно())
        .startsWith(
            "Farm \"not merry\" wins: it finishes at period 15 (15h 00m). It leads \"merry\" by 2h 00m.")
        .contains("merry wrong +2 (2h 00m) Feast first");
  }

  @Test
  void ничьяНеВыдаётсяЗаПобеду() throws IOException {
    assertThat(Прогон.из("compare", хутор(), "--set", "gold=100").слитно())
        .contains("It only ties")
        .doesNotContain("wins");
  }

  @Test
  void данныеСравнения() throws IOException {
    var прогон = Прогон.из("compare", хутор(), "--format", "json", "--no-cache");
    assertThat(прогон.поле("winner")).isEqualTo("not merry");
    assertThat(прогон.поле("hypotheses", 0, "verdict")).isEqualTo("wrong");
    assertThat(прогон.поле("hypotheses", 0, "margin")).isEqualTo(2);
    assertThat(прогон.поле("scenarios", 1, "choices")).isEqualTo(Map.of("merry", true));
    assertThat(прогон.поле("scenarios", 1, "final_time")).isEqualTo(17);
    assertThat(прогон.поле("scenarios", 1, "reason")).isNull();
    assertThat(прогон.поле("scenarios", 1, "stages", 0, "cached")).isEqualTo(false);
    assertThat(прогон.поле("scenarios", 1, "stages", 0, "pruned")).isInstanceOf(Integer.class);
    assertThat(прогон.поле("scenarios", 0, "state")).isEqualTo(Map.of("gold", 0, "huts", 3));
  }

  @Test
  void проверкаПеречисляетСценарии() {
    assertThat(Прогон.из("check", "scenarios/quest.yaml").слитно())
        .contains("8 combinations", "5 scenarios", "not quest 1. houses");
    assertThat(Прогон.из("check", "scenarios/quest.yaml", "--format", "json").вывод())
        .contains("\"early\": null");
    assertThat(Прогон.из("check", "scenarios/colony.yaml").слитно())
        .contains("16 quantities, 7 actions");
  }

  @Test
  void сценарийВыбираетсяПоИмениИПоМесту() throws IOException {
    var поИмени = Прогон.из("plan", хутор(), "--scenario", "merry");
    assertThat(поИмени).isEqualTo(Прогон.из("plan", хутор(), "--scenario", "2"));
    assertThat(поИмени.слитно())
        .contains("2h 00m feast 4 gold 0 2 15h", "Stage 2: village", "Wooden huts 3");
    assertThat(Прогон.из("plan", хутор(), "--scenario", "merry", "--stage", "2").вывод())
        .contains("build to 3")
        .doesNotContain("feast");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", " --stage 1 --rival 2", " --stage 2 --rival 1", " --scenario 5 --horizon 3"})
  void выданныйПланПовторяется(String флаги) throws IOException {
    var план = Прогон.из((Object[]) ("plan scenarios/quest.yaml --format json" + флаги).split(" "));
    var повтор =
        Прогон.из(
            "replay", "scenarios/colony.yaml", файл("план.json", план.вывод()), "--format", "json");
    assertThat(повтор.код()).as(повтор.ошибки()).isZero();
    assertThat(повтор.поле("state")).isEqualTo(план.поле("state"));
    assertThat(повтор.поле("time")).isEqualTo(план.поле("time"));
  }

  @Test
  void незаконныйШагНазван() throws IOException {
    var план =
        файл(
            "план.json",
            "[{\"action\": \"wait\", \"units\": 2}, {\"action\": \"build\", \"units\": 1}]");
    var текст = Прогон.из("replay", хутор(), план);
    assertThat(текст.код()).isEqualTo(1);
    assertThat(текст.слитно())
        .contains("Step 2, build x 1, is illegal at period 2", "3h 00m later");
    assertThat(
            Прогон.из("replay", хутор(), план, "--format", "json").поле("illegal", "affordable_at"))
        .isEqualTo(5);
  }

  @Test
  void огромноеЧислоСокращеноТолькоВТексте() throws IOException {
    var план = файл("план.json", "[]");
    assertThat(Прогон.из("replay", хутор(), план, "--set", "gold=1e30").слитно())
        .contains("gold 1e30");
    assertThat(Прогон.из("replay", хутор(), план, "--set", "gold=1e30", "--format", "json").вывод())
        .contains("\"gold\": 1" + "0".repeat(30) + ",");
  }

  @ParameterizedTest
  @ValueSource(strings = {"compare", "plan"})
  void безДействительныхСценариевОтветаНет(String команда) {
    var прогон = Прогон.из(команда, "scenarios/quest.yaml", "--set", "population=0");
    assertThat(прогон.код()).isEqualTo(1);
    assertThat(прогон.вывод()).contains("is invalid");
  }

  @Test
  void ошибкаПоказываетСтрокуИМесто() throws IOException {
    var прогон =
        Прогон.из("check", файл("опечатка.yaml", ХУТОР.replace("rate: 2", "rate: 2 * hutz")));
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.вывод()).isEmpty();
    assertThat(прогон.ошибки())
        .contains(
            "опечатка.yaml:7:33: error: ",
            "  7 |   production: {gold: {rate: 2 * hutz}}\n    | " + " ".repeat(32) + "^\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json"})
  void управляющиеЗнакиНеДоходятДоТерминала(String формат) throws IOException {
    var прогон =
        Прогон.из(
            "check",
            файл("знаки.yaml", ХУТОР.replace("Farm", "\"a\\e[2J\\x9b\\u202e\\r\"")),
            "--format",
            формат);
    assertThat(прогон.вывод()).contains("a\\u001B[2J\\u009B\\u202E").doesNotContain("\r");
    assertThat(Прогон.из("check", "нет\033[2J.yaml").ошибки()).contains("нет\\u001B[2J.yaml");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      compar FILE                            | Did you mean `compare`?
      compare                                | needs STUDY
      compare FILE --horizn 8                | Did you mean `--horizon`?
      compare FILE --horizon                 | `--horizon` needs TIME
      compare FILE --horizon soon            | soon
      compare FILE --horizon 1 --horizon 2   | given twice
      compare FILE --format xml              | no format `xml`
      compare FILE --set gold                | is not NAME=VALUE
      compare FILE --set gold=1 --set gold=2 | given twice
      compare FILE --set gols=1              | gols
      compare missing.yaml                   | missing.yaml
      plan FILE --scenario 3                 | a rank from 1 to 2
      plan FILE --stage 0                    | not a whole number from 1
      plan FILE --stage 2                    | no stage 2
      plan FILE --rival 99                   | no rival 99
      """)
  void плохойВызовОбъяснён(String строка, String объяснение) throws IOException {
    var файл = хутор();
    var прогон =
        Прогон.из(
            Arrays.stream(строка.split(" "))
                .map(слово -> слово.equals("FILE") ? файл : слово)
                .toArray());
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.вывод()).isEmpty();
    assertThat(прогон.ошибки()).contains(объяснение).doesNotContain("Exception");
  }

  @Test
  void справкаИВерсия() {
    for (String команда : List.of("compare", "plan", "replay", "check")) {
      assertThat(Прогон.из(команда, "--help").вывод())
          .contains("Examples:", "  avt " + команда + " scenarios/", "Replace a starting quantity");
      assertThat(Прогон.из("--help").вывод()).contains("\n  " + команда + " ");
    }
    assertThat(Прогон.из("--version").вывод()).startsWith("avt ");
    assertThat(Прогон.из().код()).isEqualTo(2);
  }

  @Test
  void сбойЗаписиНеСходитЗаОтвет() {
    var полныйДиск =
        new Writer() {
          @Override
          public void write(char[] знаки, int от, int сколько) throws IOException {
            throw new IOException("No space left on device");
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        };
    var ошибки = new StringWriter();
    assertThat(Запуск.выполнить(полныйДиск, ошибки, "check", "scenarios/colony.yaml"))
        .isEqualTo(70);
    assertThat(ошибки.toString()).contains("cannot write the result: No space left on device");
  }
}
