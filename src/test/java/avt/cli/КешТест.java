package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class КешТест {
  @TempDir Path папка;

  private Path кеш() {
    return папка.resolve("verdicts.json");
  }

  private Прогон сравнить(Object... флаги) {
    var аргументы =
        new ArrayList<Object>(
            List.of("compare", папка.resolve("quest.yaml"), "--cache", кеш(), "--format", "json"));
    аргументы.addAll(List.of(флаги));
    var прогон = Прогон.из(аргументы.toArray());
    assertThat(прогон.код()).as(прогон.ошибки()).isZero();
    return прогон;
  }

  private void править(String файл, String было, String стало) throws IOException {
    String текст = Files.readString(папка.resolve(файл));
    assertThat(текст).contains(было);
    Files.writeString(папка.resolve(файл), текст.replace(было, стало));
  }

  private static void свежий(Прогон прогон) {
    assertThat(прогон.поле("cache", "stored_winner")).isNull();
    assertThat(прогон.поле("scenarios", 0, "stages", 0, "cached")).isEqualTo(false);
  }

  @BeforeEach
  void скопироватьКвест() throws IOException {
    for (String имя : List.of("quest.yaml", "colony.yaml")) {
      Files.copy(Path.of("scenarios", имя), папка.resolve(имя));
    }
  }

  @Test
  void второйЗапускДаётТеЖеПланыИНазываетУсловия() {
    var первый = сравнить();
    var второй = сравнить();
    свежий(первый);
    assertThat(второй.поле("cache", "reused")).isEqualTo(true);
    assertThat(второй.поле("cache", "checks", "steel > 100")).isEqualTo(true);
    for (int место = 0; место < 5; место++) {
      assertThat(второй.поле("scenarios", место, "plan"))
          .isEqualTo(первый.поле("scenarios", место, "plan"));
      assertThat(второй.поле("scenarios", место, "stages", 0, "cached")).isEqualTo(true);
      assertThat(второй.поле("scenarios", место, "stages", 0, "hypotheses"))
          .isEqualTo(первый.поле("scenarios", место, "stages", 0, "hypotheses"));
    }
    assertThat(сравнить("--set", "steel=330").поле("cache", "reused")).isEqualTo(true);
    свежий(сравнить("--set", "steel=50"));
    свежий(сравнить("--no-cache"));
  }

  @Test
  void другиеПравилаИсследованиеИлиГоризонтНичегоНеБерут() throws IOException {
    сравнить();
    свежий(сравнить("--horizon", "8"));
    править("colony.yaml", "labour: 7", "labour: 6");
    свежий(сравнить());
    править("quest.yaml", "fuel >= 160", "fuel >= 161");
    свежий(сравнить());
  }

  @Test
  void неподтвердившийсяВыводПроверяетсяЗаново() {
    сравнить("--horizon", "8");
    var безТоплива = сравнить("--horizon", "8", "--set", "fuel=0");
    assertThat(безТоплива.поле("cache", "reused")).isEqualTo(false);
    assertThat(безТоплива.поле("cache", "stored_winner")).isEqualTo("quest, early, not two_plants");
    assertThat(безТоплива.поле("winner")).isEqualTo("quest, early, two_plants");
  }

  @Test
  void повреждённыйКешОткладываетсяСПредупреждением() throws IOException {
    сравнить();
    String целый = Files.readString(кеш());
    int копий = 0;
    for (String битый :
        List.of(
            целый.substring(0, целый.length() / 2),
            целый.replace("\"right\"", "\"wrong\""),
            "my notes",
            "[null]")) {
      Files.writeString(кеш(), битый);
      var прогон = сравнить();
      свежий(прогон);
      assertThat(прогон.ошибки()).contains("warning", "verdicts.json");
      assertThat(папка.resolve("verdicts.json.damaged" + (++копий == 1 ? "" : копий)))
          .hasContent(битый);
      assertThat(кеш()).hasContent(целый);
    }
  }

  @Test
  void чужиеФайлыОстаютсяКакБыли() throws IOException {
    String будущий = "{\"kind\": \"cache\", \"format\": 2}";
    Files.writeString(кеш(), будущий);
    assertThat(сравнить().ошибки()).contains("later avt");
    assertThat(кеш()).hasContent(будущий);
    assertThat(
            Прогон.из(
                    "compare", папка.resolve("quest.yaml"), "--cache", папка.resolve("colony.yaml"))
                .код())
        .isEqualTo(2);
    assertThat(папка.resolve("colony.yaml"))
        .hasSameTextualContentAs(Path.of("scenarios/colony.yaml"));
  }

  @Test
  void одновременныеЗапускиНеТеряютВыводов() {
    IntStream.rangeClosed(1, 4).parallel().forEach(горизонт -> сравнить("--horizon", горизонт));
    IntStream.rangeClosed(1, 4)
        .forEach(
            горизонт ->
                assertThat(сравнить("--horizon", горизонт).поле("cache", "reused"))
                    .isEqualTo(true));
  }

  /** Release bd5230b writes this very file for {@code compare scenarios/quest.yaml --cache}. */
  @Test
  void кешПервогоФорматаОткрывается() throws IOException {
    Files.copy(Path.of("src/test/resources/released/cache-1.json"), кеш());
    var прогон = сравнить();
    assertThat(прогон.ошибки()).isEmpty();
    assertThat(прогон.поле("cache", "reused")).isEqualTo(true);
    assertThat(прогон.поле("cache", "stored_winner")).isEqualTo("quest, early, not two_plants");
    var безКеша = сравнить("--no-cache");
    for (int место = 0; место < 5; место++) {
      assertThat(прогон.поле("scenarios", место, "stages", 0, "cached")).isEqualTo(true);
      assertThat(прогон.поле("scenarios", место, "plan"))
          .isEqualTo(безКеша.поле("scenarios", место, "plan"));
    }
  }
}
