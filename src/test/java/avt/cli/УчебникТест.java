package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class УчебникТест {
  private static final Path ИГРА = Path.of("scenarios/resort.yaml");
  private static final Path ИССЛЕДОВАНИЕ = Path.of("scenarios/resort-study.yaml");

  @Test
  void показываетФайлыЦеликом() throws IOException {
    assertThat(блоки("yaml")).containsExactly(текст(ИГРА), текст(ИССЛЕДОВАНИЕ));
  }

  /** Two ovens wait for the flour of 31 trays; one bakes 28 after its first flour. */
  @Test
  void вПекарнеПобеждаетВтораяПечьБезМельницы() {
    var сравнение = Прогон.из("compare", "scenarios/bakery-study.yaml", "--format", "json");
    double сДвумяПечами = 31 * 4 / 12.0 + 0.5;
    double сОднойПечью = 4 / 12.0 + 28 * 0.5;
    assertThat(сравнение.поле("winner")).isEqualTo("oven, not mill");
    assertThat(((Number) сравнение.поле("scenarios", 0, "final_time")).doubleValue())
        .isCloseTo(сДвумяПечами, within(1e-9));
    assertThat(((Number) сравнение.поле("hypotheses", 0, "margin")).doubleValue())
        .isCloseTo(сДвумяПечами - сОднойПечью, within(1e-9));
    assertThat(сравнение.поле("hypotheses", 1, "verdict")).isEqualTo("wrong");
  }

  /** A line of three dots stands for any lines. */
  @Test
  void командыПечатаютПоказанное() throws IOException {
    assertThat(блоки("console"))
        .isNotEmpty()
        .allSatisfy(
            блок -> {
              String[] части = блок.split("\n", 2);
              var прогон =
                  Прогон.из(
                      Pattern.compile("\"[^\"]*\"|\\S+")
                          .matcher(части[0])
                          .results()
                          .skip(2)
                          .map(слово -> слово.group().replace("\"", ""))
                          .toArray());
              String образец =
                  Arrays.stream(части[1].split("(?m)^\\.\\.\\.\n", -1))
                      .map(Pattern::quote)
                      .collect(Collectors.joining(".*"));
              assertThat(прогон.код()).isZero();
              assertThat(прогон.вывод().replace("\r\n", "\n"))
                  .as("docs/tutorial.md: %s", части[0])
                  .matches("(?s)" + образец);
            });
  }

  private static List<String> блоки(String язык) throws IOException {
    return Pattern.compile("(?s)```" + язык + "\n(.*?)```")
        .matcher(текст(Path.of("docs/tutorial.md")))
        .results()
        .map(блок -> блок.group(1))
        .toList();
  }

  private static String текст(Path файл) throws IOException {
    return Files.readString(файл).replace("\r\n", "\n");
  }
}
