package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ПапкаОтчётаТест {
  private static final String КВЕСТ = "scenarios/quest.yaml";
  @TempDir Path папка;

  @Test
  void страницаКвестаНеУстарелаИМеньшеДвухМегабайт() throws IOException {
    var образец = Path.of("reports/quest");
    var прогон =
        Прогон.из(
            "compare", КВЕСТ, "--report", Boolean.getBoolean("avt.rewrite") ? образец : папка);
    assertThat(прогон.вывод()).isEqualTo(Прогон.из("compare", КВЕСТ).вывод());
    assertThat(Files.size(образец.resolve("index.html"))).isLessThan(2_000_000);
    if (!Boolean.getBoolean("avt.rewrite")) {
      // The ranking, rather than every byte, so that a change of wording does not make it stale.
      assertThat(образец.resolve("ranking.csv"))
          .as("to rewrite it: avt compare " + КВЕСТ + " --report reports/quest")
          .hasSameTextualContentAs(папка.resolve("ranking.csv"), StandardCharsets.UTF_8);
      assertThat(Files.size(папка.resolve("index.html"))).isLessThan(2_000_000);
    }
  }

  @Test
  void ссылкиСтраницыВедутКЗаписаннымФайлам() throws IOException {
    Прогон.из("compare", "scenarios/marines.yaml", "--report", папка);
    var ссылки =
        Pattern.compile("<a href=\"([^#\"]+)\"")
            .matcher(Files.readString(папка.resolve("index.html")))
            .results()
            .map(ссылка -> папка.resolve(ссылка.group(1)))
            .toList();
    assertThat(ссылки).contains(папка.resolve("compare.json")).allMatch(Files::isRegularFile);
  }

  @Test
  void файлНаМестеПапкиОтвергаетсяДоСчёта() throws IOException {
    var файл = Files.writeString(папка.resolve("notes"), "mine");
    var прогон = Прогон.из("compare", КВЕСТ, "--report", файл);
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.вывод()).isEmpty();
    assertThat(прогон.ошибки()).contains("is not a folder");
    assertThat(файл).hasContent("mine");
    assertThat(Прогон.из("compare", КВЕСТ, "--report", "").ошибки()).contains("needs a folder");
  }
}
