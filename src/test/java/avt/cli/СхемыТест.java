package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import avt.Модель;
import avt.ОшибкаВвода;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Holds the JSON Schemas and the parser to each other. */
class СхемыТест {
  private static final SchemaRegistry СХЕМЫ =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
  private static final String ИГРА = "clock: {period: 1h, ticks_per_period: 1}, start: {a: 1}";
  private static final String ОСНОВА = "game: {$G, actions: {b: {gain: {a: 1}}}}, rank: [max a]";
  private static final String ЦЕЛИ = "goals: {g: {do: b}}";
  private static final String ЭТАПЫ = "stages: [{goals: [g]}]";

  /** For each map of fixed keys in the schemas, a file with the key {@code @} in that map. */
  private static final Map<String, String> ПРОБЫ =
      Map.ofEntries(
          Map.entry("game", "$G, @"),
          Map.entry("game/clock", "start: {a: 1}, clock: {period: 1h, ticks_per_period: 1, @}"),
          Map.entry("game/indicators", "$G, indicators: {i: {value: a, @}}"),
          Map.entry(
              "game/indicators/scales", "$G, indicators: {i: {value: a, scales: [{when: a, @}]}}"),
          Map.entry(
              "game/indicators/bands", "$G, indicators: {i: {value: a, bands: [{label: b, @}]}}"),
          Map.entry("game/order_queue", "$G, order_queue: {length: 1, @}"),
          Map.entry("game/offline", "$G, offline: {@}"),
          Map.entry("game/network", "$G, network: {n: {cycle: 1, @}}"),
          Map.entry("game/cohorts", "$G, cohorts: {@}"),
          Map.entry("game/cohorts/destruction", "$G, cohorts: {destruction: {@}}"),
          Map.entry(
              "game/cohorts/destruction/blast",
              "$G, cohorts: {destruction: {levels: [none], blast: {@}}}"),
          Map.entry("game/cohorts/sums", "$G, cohorts: {kinds: {k: {}}, sums: {s: {of: k, @}}}"),
          Map.entry("game/kind", "$G, cohorts: {kinds: {k: {lifespan: 1, @}}}"),
          Map.entry("game/outcome", "$G, cohorts: {kinds: {k: {lifespan: 1, outcomes: {o: {@}}}}}"),
          Map.entry(
              "game/drift",
              "$G, cohorts: {traits: {t: {x: {}}}, kinds: {k: {lifespan: 1, traits: t, outcomes: {o: {drift: {@}}}}}}"),
          Map.entry(
              "game/interaction",
              "$G, cohorts: {kinds: {k: {lifespan: 1, interactions: {i: {chance: 1, moves: [], @}}}}}"),
          Map.entry(
              "game/interaction/results",
              "$G, cohorts: {kinds: {k: {lifespan: 1, interactions: {i: {chance: 1, results: {r: {@}}}}}}}"),
          Map.entry(
              "game/moves",
              "$G, cohorts: {kinds: {k: {lifespan: 1, interactions: {i: {chance: 1, moves: [{to: none, @}]}}}}}"),
          Map.entry("game/production", "$G, production: {a: {rate: 1, @}}"),
          Map.entry("game/action", "$G, actions: {b: {@}}"),
          Map.entry("game/under_way", "$G, actions: {b: {}}, under_way: [{action: b, left: 1, @}]"),
          Map.entry("game/event", "$G, events: {e: {@}}"),
          Map.entry("game/effect", "$G, events: {e: {after: {@}}}"),
          Map.entry("game/option", "$G, events: {e: {options: {o: {@}}}}"),
          Map.entry("game/modifier_types", "$G, modifier_types: {t: {kind: add, @}}"),
          Map.entry("game/text", "$G, title: {@}"),
          Map.entry("study", "$B, $A, $S, @"),
          Map.entry("study/text", "$B, $A, $S, title: {@}"),
          Map.entry("study/goals", "$B, $S, goals: {g: {do: b, @}}"),
          Map.entry("study/final", "$B, $A, $S, final: {at: 1, @}"),
          Map.entry("study/stages", "$B, $A, stages: [{goals: [g], @}]"),
          Map.entry("study/scenarios", "$B, $A, scenarios: {s: [{goals: [g], @}]}"));

  @TempDir Path папка;

  private Path файл(String кратко) throws IOException {
    return Files.writeString(
        папка.resolve("f.yaml"),
        "{"
            + кратко
                .replace("$B", ОСНОВА)
                .replace("$G", ИГРА)
                .replace("$A", ЦЕЛИ)
                .replace("$S", ЭТАПЫ)
            + "}");
  }

  private static Map<?, ?> прочитать(Path файл) throws IOException {
    return (Map<?, ?>)
        new Load(LoadSettings.builder().build()).loadFromString(Files.readString(файл));
  }

  private static List<?> нарушения(Path файл) throws IOException {
    String вид = прочитать(файл).containsKey("game") ? "study" : "game";
    return СХЕМЫ
        .getSchema(SchemaLocation.of("classpath:avt/init/" + вид + ".schema.json"))
        .validate(Files.readString(файл), InputFormat.YAML);
  }

  /** Finds the maps of fixed keys, and names each by the keys and definitions that lead to it. */
  private static void собрать(Object узел, String путь, Map<String, Map<?, ?>> разделы) {
    if (узел instanceof List<?> список) {
      список.forEach(часть -> собрать(часть, путь, разделы));
    } else if (узел instanceof Map<?, ?> карта) {
      if (Boolean.FALSE.equals(карта.get("additionalProperties"))) {
        assertThat(разделы.put(путь, (Map<?, ?>) карта.get("properties"))).as(путь).isNull();
      }
      карта.forEach(
          (слово, часть) -> {
            if (List.of("properties", "definitions").contains(слово)) {
              ((Map<?, ?>) часть)
                  .forEach((имя, схема) -> собрать(схема, путь + "/" + имя, разделы));
            } else {
              собрать(часть, путь, разделы);
            }
          });
    }
  }

  @Test
  void ключиСхемИРазбораСовпадают() throws IOException {
    var разделы = new TreeMap<String, Map<?, ?>>();
    for (String вид : List.of("game", "study")) {
      собрать(прочитать(Path.of("schemas", вид + ".schema.json")), вид, разделы);
    }
    разделы.forEach(
        (путь, поля) ->
            поля.forEach(
                (ключ, схема) ->
                    assertThat(((Map<?, ?>) схема).get("description"))
                        .as("%s/%s", путь, ключ)
                        .isNotNull()));
    // The parser does not list a criterion's two keys; the good and bad files below try them.
    разделы.remove("study/rank");
    assertThat(разделы.keySet()).containsExactlyInAnyOrderElementsOf(ПРОБЫ.keySet());
    for (var раздел : разделы.entrySet()) {
      Path проба = файл(ПРОБЫ.get(раздел.getKey()).replace("@", "zzzzzzzzz: 1"));
      assertThat(нарушения(проба)).as(раздел.getKey()).isNotEmpty();
      // The parser answers an unknown key with the list of those that it knows.
      var ошибка = assertThrows(ОшибкаВвода.class, () -> Модель.загрузить(проба));
      String совет = ошибка.замечания().get(0).совет().orElseThrow().текст(Locale.ENGLISH);
      assertThat(
              Pattern.compile("[a-z_]+")
                  .matcher(совет.substring(совет.indexOf(':')))
                  .results()
                  .map(слово -> (Object) слово.group()))
          .as("%s: %s", раздел.getKey(), совет)
          .containsExactlyInAnyOrderElementsOf(раздел.getValue().keySet());
    }
  }

  @Test
  void примерыИЗаготовкиПроходятОбеПроверки() throws IOException {
    for (String место :
        List.of("scenarios", "src/main/resources/avt/init", "src/main/resources/avt/library")) {
      try (var файлы = Files.walk(Path.of(место), место.endsWith("library") ? 2 : 1)) {
        assertThat(файлы.filter(файл -> файл.toString().endsWith(".yaml")))
            .isNotEmpty()
            .allSatisfy(СхемыТест::годен);
      }
    }
  }

  private static void годен(Path файл) throws IOException {
    assertThat(нарушения(файл)).as("%s", файл).isEmpty();
    var прогон = Прогон.из("check", файл);
    assertThat(прогон.код()).as(прогон.ошибки()).isZero();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "$G, define: {t: [1, 2], 'f(x)': x + 1}, labels: {a: {ru: А}}, actions: {b: {set: {a: 0}, limit: 2}}",
        "$B, goals: {g: {repeat: b, until: a > 3}}, $S, default: g, checks: [a > 1], give_up_after: 2d",
        "$B, $A, scenarios: {s: [{goals: g}]}, final: {empty: [a], after: b, reset_by: b}",
        "clock: {period: 1h, ticks_per_period: 1}, events: {e: {mean_time: 6h}}",
        "clock: {period: 1h, ticks_per_period: 1}, cohorts: {kinds: {k: {lifespan: 2, becomes: +1}, m: {lifespan: 1, outcomes: {o: {chance: 0.5, to: {-1: 1, none: 2}}, p: none}}}}",
        "$G, scopes: {s: [n, w]}, modifier_types: {t: {kind: add, scope: s}}, modifiers: {m: {t: -1, requires: a}}, actions: {b: {add: [m], fire: e}}, events: {e: {scope: s, deadline: 1, default: o, options: {o: {add: {m: 2h}}}, after: {gain: {a: 1}}}}",
        "$B, $A, hypotheses: [h], stages: [{when: h, goals: [g]}, {goals: [g]}]",
        "game: {$G}, rank: [{max: a}, {min: time}], goals: {g: {reach: a >= 1}}, $S"
      })
  void хорошийФайлПроходитОбе(String кратко) throws IOException {
    годен(файл(кратко));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "start: {a: 1}",
        "$G, format: 2",
        "$G, cohorts: {kinds: {k: {lifespan: -1}}}",
        "$G, cohorts: {kinds: [k]}",
        "clock: {period: 1h, ticks_per_period: 1}",
        "$G, modifier_types: {t: times}",
        "$G, events: {e: {every: 0}}",
        "start: {a: 1}, clock: {period: 1h}",
        "start: {a: -1}, clock: {period: 1h, ticks_per_period: 1}",
        "start: {a: 1.5}, clock: {period: 1h, ticks_per_period: 1}",
        "$G, production: {a: 3}",
        "$G, production: {a: {cap: 3}}",
        "$G, actions: {b: {cost: {a: -1}}}",
        "$G, actions: {b: {cost: [a]}}",
        "$B, $A",
        "$B, $A, stages: []",
        "$B, $A, stages: [{until: a}]",
        "$B, $A, $S, scenarios: {s: [{goals: [g]}]}",
        "$B, $S, goals: {g: {do: b, repeat: b}}",
        "$B, $S, goals: {g: {do: b, until: a}}",
        "$B, $A, $S, final: {at: 1, after: b}",
        "game: {$G}, rank: [best a], goals: {g: {reach: a >= 1}}, $S",
        "game: {$G}, rank: [{best: a}], goals: {g: {reach: a >= 1}}, $S",
        "game: {start: {a: 1}}, rank: [max a], goals: {g: {reach: a >= 1}}, $S"
      })
  void плохойФайлНеПроходитНиОдной(String кратко) throws IOException {
    Path файл = файл(кратко);
    assertThat(нарушения(файл)).isNotEmpty();
    assertThat(Прогон.из("check", файл).код()).isEqualTo(2);
  }
}
