package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ПапкаОтчётаТест {
  private static final String КВЕСТ = "scenarios/quest.yaml";
  @TempDir Path папка;

  @Test
  void страницаКвестаМеньшеДвухМегабайтИНеМеняетОтвета() throws IOException {
    var прогон = Прогон.из("compare", КВЕСТ, "--report", папка);
    assertThat(прогон.вывод()).isEqualTo(Прогон.из("compare", КВЕСТ).вывод());
    assertThat(Files.size(папка.resolve("index.html"))).isLessThan(2_000_000);
  }

  @Test
  void образецСтраницыНеУстарелИМал() throws IOException {
    var образец = Path.of("reports/bakery.html");
    Прогон.из("compare", "scenarios/bakery-study.yaml", "--report", папка);
    // The sample stands alone, so it names the files beside a page without linking to them.
    String страница =
        Files.readString(папка.resolve("index.html")).replaceAll("<a href=\"[^#\"]+\"", "<a");
    if (Boolean.getBoolean("avt.rewrite")) {
      Files.writeString(образец, страница);
    }
    assertThat(Files.size(образец)).isLessThan(150_000);
    // The answer, rather than every byte, so that a change of charts does not make it stale.
    assertThat(ответ(Files.readString(образец)))
        .as("to rewrite it: mvn test -Dtest=ПапкаОтчётаТест -Davt.rewrite")
        .contains("oven, not mill")
        .isEqualTo(ответ(страница));
  }

  private static String ответ(String страница) {
    return страница.substring(страница.indexOf("<section"), страница.indexOf("</section>"));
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
