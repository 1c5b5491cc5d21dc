package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that could be misread, passed over or destroyed without a word. */
class ЛовушкиФайловТест {
  private static final String ЧАСЫ = "clock: {period: 1h, ticks_per_period: 1}\n";
  private static final String ИГРА =
      ЧАСЫ
          + """
          start: {gold: 0, gems: 0}
          production: {gold: {rate: 100}}
          offline: {cap: 2h, efficiency: 0.5}
          actions: {buy: {cost: {gold: 100}, gain: {gems: 1}}, '=a,b;c': {gain: {gems: 10}, limit: 1}}
          """;

  @TempDir private Path папка;
  private Path игра;

  @BeforeEach
  void записатьИгру() throws IOException {
    игра = файл("game.yaml", ИГРА);
  }

  private Path файл(String имя, String текст) throws IOException {
    return Files.writeString(папка.resolve(имя), текст);
  }

  private Прогон повторить(Path план) {
    return Прогон.из("replay", игра, план, "--format", "json");
  }

  @ParameterizedTest
  @ValueSource(strings = {"count", "amount", "qty", "times", "ticks", "сколько"})
  void другоеСловоВместоЕдиницНазваноОдинРаз(String слово) throws IOException {
    String шаг = "{\"action\": \"wait\", \"" + слово + "\": 2}";
    Path план = файл("plan.json", "[\n" + шаг + ",\n" + шаг + "]");
    var повтор = повторить(план);
    assertThat(повтор.код()).isZero();
    assertThat(повтор.поле("state", "gold")).isEqualTo(200);
    assertThat(повтор.ошибки())
        .containsOnlyOnce("warning")
        .contains("plan.json:2:20", "`" + слово + "`", "`units`");
    assertThat(Прогон.из("replay", игра, план, "--asap", "--lang", "ru").ошибки())
        .contains("поле `" + слово + "`");
    assertThat(
            Прогон.из("optimize", игра, "--maximize", "gold", "--horizon", 2, "--from", план)
                .ошибки())
        .contains("`" + слово + "`");
  }

  @Test
  void справочныеПоляНеТревожатАОпечаткаВОтлучкеТревожит() throws IOException {
    String план =
        "[{\"action\": \"wait\", \"time\": 0, \"note\": \"tea\"}, {\"action\": \"buy\", \"units\": 1, \"price\": 100}]";
    assertThat(повторить(файл("plan.json", план)).ошибки()).isEmpty();
    assertThat(повторить(файл("plan.json", "[{\"action\": \"wait\", \"ofline\": true}]")).ошибки())
        .contains("warning", "`offline`");
  }

  @Test
  void лишняяВеличинаИНадписьНазваныСМестом() throws IOException {
    String куры =
        ЧАСЫ
            + """
            start: {hen: 2, eggs: 0, shown: 1}
            labels: {egs: Eggs, hens: Hens, mood: Mood}
            cohorts: {kinds: {hens: {lifespan: 12, produces: {eggs: 2}}}}
            indicators: {mood: {value: shown}}
            """;
    var проверка = Прогон.из("check", файл("hens.yaml", куры));
    assertThat(проверка.код()).isZero();
    assertThat(проверка.ошибки())
        .contains(
            "hens.yaml:2:9", "Did you mean `hens`?", "hens.yaml:3:10", "Did you mean `eggs`?");
    assertThat(проверка.ошибки().lines().filter(строка -> строка.contains("warning"))).hasSize(2);
  }

  @Test
  void промахМимоОпределенияОсновыНазван() throws IOException {
    файл(
        "base.yaml",
        ЧАСЫ
            + "start: {gold: 0}\ndefine: {income: 1, spare: 2}\nproduction: {gold: {rate: income}}");
    assertThat(
            Прогон.из("check", файл("rich.yaml", "extends: base.yaml\ndefine: {incom: 5}"))
                .ошибки())
        .containsOnlyOnce("warning")
        .contains("rich.yaml:2:10", "Did you mean `income`?");
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ru"})
  void таблицаПовтораХранитОтлучкиИИмена(String язык) throws IOException {
    String план =
        """
        [{"action": "wait", "units": 24, "offline": [12, 12]}, {"action": "wait", "units": 3},
         {"action": "buy", "units": 2}, {"action": "=a,b;c"}]
        """;
    Прогон.из(
        "replay", игра, файл("plan.json", план), "--report", папка.resolve("out"), "--lang", язык);
    // Each absence pays 2 hours at 50, and the open wait 3 at 100.
    assertThat(повторить(папка.resolve("out/plan.csv")).поле("state"))
        .isEqualTo(Map.of("gold", 300, "gems", 12));
  }

  @ParameterizedTest
  @ValueSource(strings = {"en", "ru"})
  void таблицыПоискаИСравненияПовторяются(String язык) throws IOException {
    Прогон.из(
        "optimize",
        игра,
        "--maximize",
        "gold",
        "--horizon",
        24,
        "--check-in",
        "12h",
        "--report",
        папка.resolve("a"),
        "--lang",
        язык);
    assertThat(повторить(папка.resolve("a/plan.csv")).поле("state", "gold")).isEqualTo(200);
    Path исследование =
        файл(
            "study.yaml",
            """
        game: game.yaml
        rank: [min time]
        goals: {little: {reach: gold >= 200}, much: {reach: gold >= 500}}
        scenarios: {slow: [goals: [much]], quick: [goals: [little]]}
        """);
    var сравнение =
        Прогон.из("compare", исследование, "--report", папка.resolve("b"), "--lang", язык);
    assertThat(сравнение.код()).as(сравнение.ошибки()).isZero();
    var повтор = повторить(папка.resolve("b/plans.csv"));
    assertThat(повтор.поле("time")).isEqualTo(2);
    assertThat(повтор.ошибки()).contains("only the first, `quick`");
  }

  @Test
  void ошибкиТаблицыИмеютСтроку() throws IOException {
    assertThat(повторить(файл("a.csv", "action,units\nwait,2\nbyu,1\nbuy,1.5\n")).ошибки())
        .contains("a.csv:3:1", "`buy`", "a.csv:4:1", "step 3");
    assertThat(повторить(файл("b.csv", "action,units\nwait,2\n\"buy,1\n")).ошибки())
        .contains("b.csv:3:1");
  }

  @Test
  void большаяТаблицаЧитаетсяПотоком() throws IOException {
    String строка = "wait;1;" + "x".repeat(5000) + "\r\n";
    assertThat(
            повторить(файл("a.csv", "\uFEFFДействие;units;note\r\n" + строка.repeat(1000)))
                .поле("state", "gold"))
        .isEqualTo(100_000);
  }

  @Test
  void сохранениеЗаменяетТолькоСохранение() throws IOException {
    for (String чужой : List.of(ИГРА, "notes: [", "{\"kind\": \"cache\"}", "\0\1")) {
      Path файл = файл("other.yaml", чужой);
      for (Path путь : List.of(файл, папка.resolve("missing/../other.yaml"))) {
        var прогон = Прогон.из("simulate", игра, "--for", 1, "--save", путь);
        assertThat(прогон.код()).isEqualTo(2);
        assertThat(прогон.ошибки()).contains("replaces only saves");
        assertThat(файл).hasContent(чужой);
      }
    }
    for (String свой : List.of("", "time: 3\nkind: save", "{\n  \"kind\": \"save\",\n  \"for")) {
      Path файл = файл("save.json", свой);
      assertThat(Прогон.из("simulate", игра, "--for", 1, "--save", файл).код()).isZero();
      assertThat(файл).content().contains("\"gold\": 100");
    }
  }

  /** Each order under way takes a little over 1,000 characters of a save. */
  private Прогон сохранитьЗаказы(int сколько) throws IOException {
    String имя = "q".repeat(1000);
    игра =
        файл(
            "long.yaml",
            ЧАСЫ
                + "start: {%s: 0}\nactions: {buy: {delay: 5 + count(buy), gain: {%s: 1}}}"
                    .formatted(имя, имя));
    return Прогон.из(
        "replay",
        игра,
        файл("list.txt", "buy\n".repeat(сколько)),
        "--asap",
        "--save",
        папка.resolve("save.json"));
  }

  @Test
  void большоеСохранениеПишетсяИЧитается() throws IOException {
    assertThat(сохранитьЗаказы(7000).код()).isZero();
    assertThat(Files.size(папка.resolve("save.json"))).isGreaterThan(7_000_000);
    var прогон =
        Прогон.из(
            "simulate",
            игра,
            "--for",
            8000,
            "--load",
            папка.resolve("save.json"),
            "--format",
            "json");
    assertThat(прогон.поле("state", "q".repeat(1000))).isEqualTo(7000);
  }

  @Test
  void сохранениеСверхПределаНеПишется() throws IOException {
    assertThat(сохранитьЗаказы(12_000).ошибки()).contains("larger than 12 MB");
    assertThat(папка.resolve("save.json")).doesNotExist();
  }

  @Test
  void приСлиянииСвоиКлючиИПерваяОсноваГлавнее() throws IOException {
    игра =
        файл(
            "merge.yaml",
            ЧАСЫ
                + """
        start: {gold: 1000, gems: 0}
        actions:
          small: &small {cost: {gold: 1}, gain: {gems: 1}}
          big: &big
            gain: {gems: 20}
            <<: *small
          dear: &dear {<<: *small, cost: {gold: 100}}
          both: {<<: [*dear, *big]}
          '<<': {gain: {gems: 300}}
        """);
    assertThat(повторить(файл("plan.json", "[\"big\", \"both\", \"<<\"]")).поле("state"))
        .isEqualTo(Map.of("gold", 899, "gems", 321));
  }

  @Test
  void управляющиеЗнакиПоказаныКодамиВоВсехФайлах() throws IOException {
    String надпись = "\"a\\e\\x9B\\u202Eb\"";
    Path исследование =
        файл(
            "study.yaml",
            """
        game: game.yaml
        title: TEXT
        labels: {buy: TEXT, gold: TEXT, g: TEXT}
        rank: [min time]
        goals: {g: {do: buy}, rich: {reach: gold >= 300}}
        hypotheses: {h: TEXT}
        stages: [{when: h, goals: [g]}, {goals: [rich]}]
        """
                .replace("TEXT", надпись));
    Path отчёт = папка.resolve("out");
    assertThat(Прогон.из("compare", исследование, "--report", отчёт).код()).isZero();
    String коды = "a\\u001B\\u009B\\u202Eb";
    assertThat(отчёт.resolve("index.html")).content().contains(коды);
    assertThat(отчёт.resolve("hypotheses.csv")).content().contains(коды);
    assertThat(отчёт.resolve("graphs/rank-2-stage-1.dot"))
        .content()
        .contains(коды.replace("\\", "\\\\"));
    try (var файлы = Files.walk(отчёт)) {
      for (Path файл : файлы.filter(Files::isRegularFile).toList()) {
        assertThat(файл).content().doesNotContainPattern("[\\x1B\\x9B\\x{202E}]");
      }
    }
  }

  @Test
  void цепочкаПоставщиковПолучаетПланИлиКороткийОтказ() throws IOException {
    var величины = new StringBuilder("start:\n  q0: 1\n");
    var действия = new StringBuilder("actions:\n");
    for (int и = 1; и <= 1000; и++) {
      величины.append("  q%d: 0\n".formatted(и));
      действия.append("  m%d: {cost: {q%d: 1}, gain: {q%d: 1}, delay: 1}\n".formatted(и, и - 1, и));
    }
    файл("game.yaml", ЧАСЫ + величины + действия);
    String исследование =
        "{game: game.yaml, rank: [min time], goals: {g: {reach: q%d >= 1}}, stages: [{goals: [g]}]}";
    assertThat(Прогон.из("compare", файл("near.yaml", исследование.formatted(150))).слитно())
        .contains("finishes at period 150");
    assertThat(Прогон.из("compare", файл("far.yaml", исследование.formatted(1000))).слитно())
        .contains("gave up")
        .hasSizeLessThan(400);
  }
}
