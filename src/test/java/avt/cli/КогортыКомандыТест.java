package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import avt.Модель;
import avt.ОшибкаВвода;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Cohorts as a user meets them: saves, time away, {@code check} and mistakes. */
class КогортыКомандыТест {
  private static final Path ПРУД = Path.of("src/test/resources/saves/pond.yaml");

  /** Saved at 10, halfway through the fry's window. */
  private static final Path СОХРАНЕНИЕ = Path.of("src/test/resources/saves/cohorts-1.json");

  @TempDir Path папка;

  private Path игра(String правила) throws IOException {
    return Files.writeString(
        папка.resolve("game.yaml"), "clock: {period: 1s, ticks_per_period: 1}\n" + правила);
  }

  private static Прогон счёт(Path игра, Object... ключи) {
    var прогон =
        Прогон.из(
            Stream.concat(Stream.of("simulate", игра, "--format", "json"), Stream.of(ключи))
                .toArray());
    assertThat(прогон.код()).as(прогон.ошибки()).isZero();
    return прогон;
  }

  @Test
  void староеСохранениеПродолжается() throws IOException {
    assertThat(счёт(ПРУД, "--load", СОХРАНЕНИЕ, "--for", 15).поле("digest"))
        .isEqualTo(счёт(ПРУД, "--for", 25).поле("digest"));
    assertThat(
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(Files.readString(Path.of("schemas/save.schema.json")))
                .validate(Files.readString(СОХРАНЕНИЕ), InputFormat.JSON))
        .isEmpty();
  }

  @Test
  void заменаПоверхСохраненияРождаетИУрезает() {
    // Ten fry were left, so 100 are new and bring 50 lice. The water holds 12 carp.
    assertThat(
            счёт(ПРУД, "--load", СОХРАНЕНИЕ, "--set", "fry=110", "--set", "carp=50", "--for", 0)
                .поле("state"))
        .isEqualTo(Map.of("food", 3, "fry", 110, "lice", 60, "carp", 12));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          "1/6"; 1e30; cannot leave
          "1/6"; -0.5; cannot leave
          "born": 20; "born": 0; do not add up
          ("members": \\[\\s*)\\d+; $1 99; do not add up
          ("batches": \\[\\s*\\[\\s*)\\d+; $1 0; a batch is
          "age": 10; "age": 1000; do not add up
          ("hosts": \\{\\s*)"fry"; $1"pike"; pike
          """)
  void правленоеСохранениеОтвергается(String было, String стало, String ждём) throws IOException {
    Path файл =
        Files.writeString(
            папка.resolve("save.json"), Files.readString(СОХРАНЕНИЕ).replaceFirst(было, стало));
    var прогон = Прогон.из("simulate", ПРУД, "--load", файл, "--for", 5);
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).contains("save.json:", ждём);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          production: {a: {rate: 1}}
          network: {n: {cycle: 1, out: {x: 1}, to: {x: a}}}
          """)
  void притокРождаетВНачалеТакта(String приток) throws IOException {
    // One is born at each of 0 to 9, and those born by 7 have had their 3 periods.
    Path игра = игра(приток + "\ncohorts: {kinds: {a: {lifespan: 3, becomes: b}, b: {}}}");
    assertThat(счёт(игра, "--for", 10).поле("state")).isEqualTo(Map.of("a", 2, "b", 8));
  }

  @Test
  void безИгрокаСтареютВДолюСилыИДоПредела() throws IOException {
    Path игра =
        игра(
            """
            start: {egg: 0, hen: 1}
            offline: {cap: 40, efficiency: 0.5}
            cohorts: {kinds: {hen: {lifespan: 25, produces: {egg: 1}}}}
            """);
    assertThat(счёт(игра, "--offline", 100).поле("state")).isEqualTo(Map.of("egg", 20, "hen", 1));
  }

  @Test
  void гостиНаходятХозяевИзКонцаСписка() throws IOException {
    Path игра =
        игра(
            """
            start: {flea: 5, dog: 1, loose: 0}
            production: {loose: {rate: free(flea)}}
            cohorts: {kinds: {flea: {hosts: dog}, dog: {}}}
            """);
    assertThat(счёт(игра, "--for", 1).поле("state", "loose")).isEqualTo(0);
  }

  @Test
  void ценаСледуетЗаСуммойСквозьМодификатор() throws IOException {
    Path игра =
        игра(
            """
            start: {gold: 100}
            modifier_types: {tax: add}
            modifiers: {poor: {tax: 9, requires: gold < 98}}
            actions: {enter: {add: [poor]}, buy: {cost: {gold: price}}}
            cohorts: {kinds: {a: {}}, sums: {price: {of: a, each: 1 + tax}}}
            """);
    Path план =
        Files.writeString(
            папка.resolve("plan.json"),
            "[{\"action\": \"enter\", \"units\": 1}, {\"action\": \"buy\", \"units\": 5}]");
    // Three units at 1, then two at 10.
    assertThat(Прогон.из("replay", игра, план, "--format", "json").поле("state", "gold"))
        .isEqualTo(77);
  }

  @Test
  void проверкаПеречисляетИПредупреждает() throws IOException {
    Path игра =
        игра(
            """
            labels: {bold: Bold, spare: Spare}
            cohorts: {budgets: {spare: 1}, traits: {t: {bold: {}}}, kinds: {a: {traits: t}}}
            """);
    var прогон = Прогон.из("check", игра, "--format", "json");
    assertThat(прогон.поле("kinds")).isEqualTo(List.of("a"));
    assertThat(прогон.поле("budgets")).isEqualTo(List.of("spare"));
    прогон = Прогон.из("check", игра);
    assertThat(прогон.вывод() + прогон.ошибки())
        .contains("Kinds", "no kind needs the budget `spare`")
        .containsOnlyOnce("warning");
  }

  @Test
  void регистрКлючейНеМешаетСлиянию() throws IOException {
    Path игра =
        Files.writeString(
            папка.resolve("more.yaml"),
            "extends: %s\nCohorts: {Window: 0, Kinds: {fry: {Outcomes: {eaten: {Chance: 0.5}}}}}"
                .formatted(Files.copy(ПРУД, папка.resolve("pond.yaml")).getFileName()));
    assertThat(счёт(игра, "--for", 8).поле("state", "carp")).isEqualTo(10);
  }

  @Test
  void запасУбывающийСЧисломНеВешаетСчёт() throws IOException {
    Path игра =
        игра("start: {a: 1e15}\ncohorts: {budgets: {b: a - 1}, kinds: {a: {needs: {b: 1}}}}");
    assertThat(Прогон.из("simulate", игра, "--for", 1).ошибки())
        .contains("game.yaml:3", "still exceeded");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          kinds: {a: {born_with: {none: 1}}}}, start: {none: 0; no kind `none`
          kinds: {a: {born_with: {a: 0.1}}}; born with
          kinds: {a: {born_with: {b: 1}}, b: {born_with: {a: 1}}}; born with
          kinds: {a: {}}, sums: {s: {of: a, each: d}}}, define: {d: s + 1; `s` depends on itself
          kinds: {a: {lifespan: s}}, sums: {s: {of: a, each: lifespan}}; `s` depends on itself
          kinds: {a: {}}, sums: {s: {of: a, each: t}}}, modifier_types: {t: add}, modifiers: {m: {t: 1, requires: s > 0}; `s` depends on itself
          kinds: {a: {needs: {b: room(b)}}}, budgets: {b: 1}; depends on itself
          kinds: {a: {like: t}}, templates: {t: {like: t}}; templates
          kinds: {a: {lifespan: 1, outcomes: {o.to: {}}}}; has a dot
          kinds: {a: {lifespan: 0}}; above 0
          kinds: {a: {lifespan: 1, becomes: next}}; past the end
          kinds: {a: {lifespan: 1, destroys: 1}}; no level 1
          kinds: {a: {steps_down: a}}; step down
          """)
  void ошибкаИмеетМестоИСовет(String раздел, String ждём) throws IOException {
    Path игра =
        Files.writeString(
            папка.resolve("game.yaml"),
            "{clock: {period: 1s, ticks_per_period: 1},\ncohorts: {" + раздел + "}}");
    var замечание =
        assertThrows(ОшибкаВвода.class, () -> Модель.загрузить(игра)).замечания().get(0);
    assertThat(замечание.причина().текст(Locale.ENGLISH)).contains(ждём);
    assertThat(замечание.строка()).isEqualTo(2);
    assertThat(замечание.совет()).isPresent();
  }
}
