package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import avt.Игры;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class КомандаВарьироватьТест {
  /** One scenario ends on a coins, the other on b. */
  private static final String ВЫБОР =
      """
      title: <img src=x onerror=alert(1)>
      game:
        format: 1
        clock: {period: 1h, ticks_per_period: pace}
        define: {a: 1, b: 2.5}
        start: {coins: 0, pace: 1}
        actions:
          left: {limit: 1, gain: {coins: 2 * a}}
          right: {limit: 1, gain: {coins: 2 * b}}
      rank: [max coins]
      goals: {left: {do: left}, right: {do: right}}
      final: {at: 1}
      scenarios:
        "=1+1": [{goals: [left]}]
        right: [{goals: [right]}]
      """;

  private final Path файл = Игры.файл(ВЫБОР);

  @Test
  void текстНазываетСмену() {
    assertThat(Прогон.из("sweep", файл, "--vary", "a=1..4", "--set", "b=3.5").слитно())
        .contains("Between a 3 and 4: from \"right\" to \"=1+1\".", "3 A 7 6 4 B 7 8");
  }

  @Test
  void двеОсиДаютКарту() {
    assertThat(Прогон.из("sweep", файл, "--vary", "a=1..3", "--vary", "b=1.5,2.5").слитно())
        .contains("a across and b down: 1 2 3 1.5 A B B 2.5 A A B A right B =1+1");
  }

  @Test
  void данныеДержатТочкиИСмены() {
    var прогон = Прогон.из("sweep", файл, "--vary", "a=2..3.5:1.5", "--format", "json");
    assertThat(прогон.поле("points", 1, "set", "a")).isEqualTo(3.5);
    assertThat(прогон.поле("points", 1, "scores")).isEqualTo(Map.of("=1+1", 7, "right", 5));
    assertThat(прогон.поле("changes", 0, "from", "winner")).isEqualTo("right");
  }

  @Test
  void безПобедителяНетОтвета() {
    var прогон = Прогон.из("sweep", файл, "--vary", "a=1,2", "--set", "pace=0", "--format", "json");
    assertThat(прогон.код()).isEqualTo(Выход.НЕТ_ОТВЕТА);
    assertThat(прогон.поле("points", 0, "winner")).isNull();
    assertThat(прогон.поле("points", 0, "reason").toString()).contains("clock");
  }

  @Test
  void отчётОставляетТекстТекстом(@TempDir Path папка) throws IOException {
    var прогон = Прогон.из("sweep", файл, "--vary", "a=2,3", "--format", "json", "--report", папка);
    assertThat(Files.readString(папка.resolve("index.html")))
        .contains("<svg", "&lt;img")
        .doesNotContain("<img");
    assertThat(Files.readString(папка.resolve("sweep.json"))).isEqualTo(прогон.вывод());
    assertThat(Files.readAllLines(папка.resolve("sweep.csv")))
        .endsWith("2,right,4,5,", "3,'=1+1,6,5,");
  }
}
