package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import avt.Игры;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class СохранениеВселеннойТест {
  private static final String ИГРА = "scenarios/universe.yaml";

  /** The start has civilisations already, so that a few periods use every rule. */
  @Test
  void сохранениеПродолжаетТотЖеМир(@TempDir Path папка) {
    Path игра =
        Игры.файл("format: 1\nextends: ../" + ИГРА + "\nstart: {eon5: 1e12, c1_9: 1e9, c4_3: 1e6}");
    Path середина = папка.resolve("middle.json");
    Прогон.из("simulate", игра, "--for", "1", "--save", середина);
    var частями = Прогон.из("simulate", игра, "--load", середина, "--for", "2", "--format", "json");
    var сразу = Прогон.из("simulate", игра, "--for", "3", "--format", "json");
    assertThat(частями.поле("digest")).isNotNull().isEqualTo(сразу.поле("digest"));
    assertThat(частями.поле("state")).isEqualTo(сразу.поле("state"));
    assertThat(сразу.поле("state", "ct")).isNotEqualTo(0);
  }
}
