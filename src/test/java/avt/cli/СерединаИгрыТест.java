package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Saves, {@code simulate} and {@code --asap} from the command line. The figures are worked by hand.
 */
class СерединаИгрыТест {
  private static final Path ФЕРМА = Path.of("src/test/resources/saves/farm.yaml");

  /** Written by the first release that had saves. Never write it anew: users hold files like it. */
  private static final Path ПЕРВОЕ = Path.of("src/test/resources/saves/format-1.json");

  @TempDir Path папка;

  private Path файл(String имя, String текст) throws IOException {
    return Files.writeString(папка.resolve(имя), текст);
  }

  @Test
  void открываетПервыйФормат() {
    // 35/6 wood at 5/3; 3.5 a period until the saw comes at 3, then 7 until 11/3.
    var прогон = Прогон.из("simulate", ФЕРМА, "--load", ПЕРВОЕ, "--for", "2h", "--format", "json");
    assertThat(прогон.поле("state"))
        .isEqualTo(Map.of("wood", 15, "stone", 0, "saws", 2, "barns", 0, "crew", 1));
    assertThat(прогон.поле("time")).isEqualTo(3.666666666667);
  }

  @Test
  void флагиДействуютПоверхСохранения() throws IOException {
    Path новое = папка.resolve("new.json");
    var прогон =
        Прогон.из(
            "simulate",
            ФЕРМА,
            "--load",
            ПЕРВОЕ,
            "--for",
            "1",
            "--set",
            "Wood=1",
            "--set",
            "pace=6",
            "--start",
            "09:00",
            "--save",
            новое,
            "--format",
            "json");
    assertThat(прогон.поле("state", "wood")).isEqualTo(7);
    assertThat(прогон.поле("under_way", 0, "due")).isEqualTo(3);
    assertThat(новое)
        .content()
        .contains("\"seed\": 7", "\"pace\": \"6\"", "\"wood\": \"5/6\"", "09:00");
    Path третье = папка.resolve("third.json");
    Прогон.из("simulate", ФЕРМА, "--load", новое, "--for", "0", "--seed", "9", "--save", третье);
    assertThat(третье)
        .content()
        .isEqualTo(Files.readString(новое).replace("\"seed\": 7", "\"seed\": 9"));
    assertThat(
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(SchemaLocation.of("classpath:avt/init/save.schema.json"))
                .validate(Files.readString(новое), InputFormat.JSON))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      {wood: 5} | {wood: 6} | `actions.build_saw.cost.wood` is `5` in the save and `6` in the game
      , limit: 3 | '' | `actions.build_saw.limit` is only in the save
      crew: 0 | crew: 0, gold: 1 | `start.gold` is only in the game
      pace | speed | `define.pace` is only in the save
      left: 3h | left: 0 | already arrived
      left: 3h | units: 1 | needs `action` and `left`
      left: 3h | left: 1, units: 1.5 | cannot have `1.5` units
      """)
  void отвергаетДругуюИгру(String было, String стало, String ошибка) throws IOException {
    var прогон =
        Прогон.из(
            "check",
            файл("g.yaml", Files.readString(ФЕРМА).replace(было, стало)),
            "--load",
            ПЕРВОЕ);
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).contains(ошибка);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "format": 1 | "format": 2 | has format `2`
      "kind": "save" | "kind": "x" | not a saved world
      "5/3" | "5/0" | not a number
      "5/6" | "7/6" | a remainder cannot be
      "wood": 5, | "wood": -5, | not a number
      "wood": 5, | "wood": 5.5, | not a whole number
      "stone": 0, | '' | has no `stone`
      "due": 3 | "due": 1 | due at period 1
      "counts" | "count" | `counts`
      """)
  void отвергаетИспорченное(String было, String стало, String ошибка) throws IOException {
    var прогон =
        Прогон.из(
            "check",
            ФЕРМА,
            "--load",
            файл("s.json", Files.readString(ПЕРВОЕ).replace(было, стало)));
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).contains("s.json", ошибка);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "build_saw\nquarry 2\nbarn\n",
        "1. Build saw # first\r\n2) 2 x quarry\n\n3. Амбар",
        "build_saw, quarry x2; big barn",
        "- build_saw\n- quarry: 2\n- barn",
        "build_saw x 1\nquarry×2\n1 barn",
        "[build_saw, quarry x 2, barn]",
        "[\"build_saw\", {\"action\": \"quarry\", \"units\": 2}, \"barn\"]",
        "plan:\n  - action: build_saw\n  - {action: quarry, units: 2}\n  - barn: 1"
      })
  void читаетНабранныйСписок(String список) throws IOException {
    var прогон = Прогон.из("replay", ФЕРМА, файл("list", список), "--asap", "--format", "json");
    assertThat(прогон.ошибки()).isEmpty();
    assertThat(List.of(0, 1, 2))
        .map(
            шаг ->
                прогон.поле("steps", шаг, "waited_ticks")
                    + " "
                    + прогон.поле("steps", шаг, "waited_for"))
        .containsExactly("9 [crew]", "1 [wood]", "8 [time >= 6]");
    assertThat(прогон.поле("actions")).isEqualTo(6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      quarry 11 | production of wood stops at 20
      barn | stone is not growing; it comes from quarry
      build_saw, build_saw, build_saw | would pass its limit of 3
      """)
  void объясняетНевозможныйШагИНеСохраняет(String список, String причина) throws IOException {
    Path сохранение = файл("s.json", "kind: save");
    var прогон = Прогон.из("replay", ФЕРМА, файл("list", список), "--asap", "--save", сохранение);
    assertThat(прогон.код()).isEqualTo(1);
    assertThat(прогон.слитно()).contains(причина, "never");
    assertThat(сохранение).hasContent("kind: save");
  }

  @Test
  void неПишетПоверхВходов() throws IOException {
    Path список = файл("list", "quarry");
    Path сохранение = файл("s.json", Files.readString(ПЕРВОЕ));
    for (Path вход : List.of(список, сохранение)) {
      assertThat(
              Прогон.из("replay", ФЕРМА, список, "--asap", "--load", сохранение, "--save", вход)
                  .код())
          .isEqualTo(2);
    }
    assertThat(список).hasContent("quarry");
    assertThat(сохранение).hasSameTextualContentAs(ПЕРВОЕ);
  }

  @Test
  void срокиСчитаютсяОтНачалаИгры() throws IOException {
    Path исследование =
        файл(
            "study.yaml",
            "game:\n"
                + Files.readString(ФЕРМА).indent(2)
                + "define: {score: stone}\nrank: [max score]\ngoals: {g: {repeat: quarry}}\nstages: [{goals: [g]}]\nfinal: {at: 1}");
    assertThat(Прогон.из("compare", исследование, "--load", ПЕРВОЕ).ошибки())
        .contains("`final.at` is period 1");
    assertThat(Прогон.из("compare", исследование, "--load", ПЕРВОЕ, "--horizon", "1.5").ошибки())
        .contains("has passed");
    var прогон =
        Прогон.из("plan", исследование, "--load", ПЕРВОЕ, "--horizon", "3", "--format", "json");
    assertThat(прогон.поле("time")).isEqualTo(3);
    assertThat(прогон.поле("state", "stone")).isEqualTo(5);
  }

  @Test
  void симуляцияСообщаетОбОстановкеЧасов() throws IOException {
    var прогон =
        Прогон.из(
            "simulate",
            файл(
                "g.yaml",
                "clock: {period: 1h, ticks_per_period: a}\nstart: {a: 1}\nproduction: {a: {rate: -1}}"),
            "--for",
            "5");
    assertThat(прогон.код()).isEqualTo(1);
    assertThat(прогон.слитно()).contains("to period 1 ", "Time stopped early");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    quary 2 | Did you mean `quarry`
    barn, quarry 0 | step 2 cannot have `0` units
    quarry 1,5 | cannot have `1,5` units
    wait 2h | counted in ticks
    // nothing | there is no action in this file
    """)
  void указываетНаОшибкуВСписке(String список, String ошибка) throws IOException {
    var прогон = Прогон.из("replay", ФЕРМА, файл("list", список), "--asap");
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).contains("list:1:", ошибка);
  }
}
