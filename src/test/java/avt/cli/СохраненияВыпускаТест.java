package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of these saves is, byte for byte, what release bd5230b writes. */
class СохраненияВыпускаТест {
  private static final Path РЕСУРСЫ = Path.of("src/test/resources");
  private static final String МОЛОЧНАЯ = "bench/games/dairy.yaml";

  /** The list that was replayed with {@code --asap} to make {@code released/dairy-1.json}. */
  private static final String ДО_СОХРАНЕНИЯ =
      "build_dairy, buy_calf 2, wait 8, sell 3, build_dairy, wait 13, dry.endure, wait 2";

  @TempDir Path папка;

  @ParameterizedTest
  @CsvSource({
    "src/test/resources/saves/farm.yaml, saves/format-1.json",
    "src/test/resources/saves/raid.yaml, saves/open-choice-1.json",
    "src/test/resources/saves/pond.yaml, saves/cohorts-1.json",
    "src/test/resources/saves/smelter.yaml, saves/network-1.json",
    "src/test/resources/networks/catalyst.yaml, released/catalyst-1.json",
    МОЛОЧНАЯ + ", released/dairy-1.json"
  })
  void открытоеИЗаписанноеСноваНичегоНеТеряет(Path игра, String имя) {
    Path было = РЕСУРСЫ.resolve(имя);
    Path стало = папка.resolve("again.json");
    var прогон = Прогон.из("simulate", игра, "--load", было, "--for", 0, "--save", стало);
    assertThat(прогон.код()).as(прогон.ошибки()).isZero();
    assertThat(стало).hasSameTextualContentAs(было);
  }

  /** In 30 more periods the drought ends, the question comes again and every cow dies. */
  @Test
  void играСоВсемиМеханикамиИдётКакБезПерерыва() throws IOException {
    Path сохранение = РЕСУРСЫ.resolve("released/dairy-1.json");
    var сПерерывом =
        Прогон.из("simulate", МОЛОЧНАЯ, "--load", сохранение, "--for", 30, "--format", "json");
    Path список = Files.writeString(папка.resolve("list.txt"), ДО_СОХРАНЕНИЯ + ", wait 30");
    var целиком = Прогон.из("replay", МОЛОЧНАЯ, список, "--asap", "--format", "json");
    assertThat(сПерерывом.поле("time")).isEqualTo(23 + 30);
    assertThat(сПерерывом.поле("state", "coins")).isEqualTo(60 - 2 * 30 - 2 * 10 + 3 * 12);
    assertThat(сПерерывом.поле("state", "cows")).isEqualTo(0);
    assertThat(сПерерывом.поле("digest")).isEqualTo(целиком.поле("digest"));
  }
}
