package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class НачалоТест {
  @TempDir Path папка;

  @Test
  void заготовкаРаботаетКакЕсть() throws IOException {
    Path игра = папка.resolve("мои файлы/игра");
    assertThat(Прогон.из("init", игра).код()).isZero();
    for (String вид : new String[] {"game", "study"}) {
      assertThat(Files.readString(игра.resolve(вид + ".yaml")))
          .startsWith("# yaml-language-server: $schema=" + вид + ".schema.json");
      assertThat(игра.resolve(вид + ".schema.json"))
          .hasSameTextualContentAs(Path.of("schemas", вид + ".schema.json"));
      assertThat(Прогон.из("check", игра.resolve(вид + ".yaml")).ошибки()).isEmpty();
    }
    // A saw adds 15 coins an hour, so its 150 take ten hours to come back.
    assertThat(Прогон.из("compare", игра.resolve("study.yaml"), "--format", "json").поле("winner"))
        .isEqualTo("expand, not saw");
  }

  @Test
  void одинЗанятыйФайлОтменяетВсё() throws IOException {
    Path свой = Files.writeString(папка.resolve("study.yaml"), "mine");
    var прогон = Прогон.из("init", папка);
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).contains("study.yaml` already exists");
    assertThat(свой).hasContent("mine");
    assertThat(папка.toFile().list()).containsExactly("study.yaml");
    assertThat(Прогон.из("init", свой).ошибки()).contains("is not a folder");
  }

  @Test
  void предупреждениеИмеетМестоИНеМеняетКод() throws IOException {
    Path файл =
        Files.writeString(
            папка.resolve("s.yaml"),
            """
        game: {clock: {period: 1h, ticks_per_period: 1}, start: {gold: 0}}
        rank: [max gold]
        goals:
          rich: {reach: gold >= 5}
        stages: [{goals: [rich]}]
        """);
    var прогон = Прогон.из("check", файл, "--format", "json");
    assertThat(прогон.код()).isZero();
    assertThat(прогон.ошибки()).contains("s.yaml:4:", "warning:", "^");
    assertThat(прогон.поле("warnings", 0, "line")).isEqualTo(4);
  }
}
