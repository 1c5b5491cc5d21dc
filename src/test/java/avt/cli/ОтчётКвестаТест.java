package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ОтчётКвестаТест {
  private static final Path ОТЧЁТ = Path.of("reports/quest.txt");
  private static final String КВЕСТ = "scenarios/quest.yaml";

  @Test
  void отчётНеУстарел() throws IOException {
    var сравнение = Прогон.из("compare", КВЕСТ);
    var план = Прогон.из("plan", КВЕСТ);
    String отчёт =
        "$ avt compare "
            + КВЕСТ
            + "\n"
            + сравнение.вывод()
            + "\n$ avt plan "
            + КВЕСТ
            + "\n"
            + план.вывод();
    if (Boolean.getBoolean("avt.rewrite")) {
      Files.writeString(ОТЧЁТ, отчёт);
    }
    assertThat(Files.readString(ОТЧЁТ))
        .as("to rewrite it: mvn test -Dtest=ОтчётКвестаТест -Davt.rewrite")
        .isEqualToNormalizingNewlines(отчёт);
    assertThat(сравнение.вывод().lines())
        .hasSizeLessThan(36)
        .allMatch(строка -> строка.length() <= 100);
    assertThat(план.вывод().lines()).hasSizeLessThan(180);
  }
}
