package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The shipped idle game, from the command line. The figures are worked by hand. */
class КликерТест {
  private static final String ИГРА = "scenarios/idle.yaml";
  private static final String ИССЛЕДОВАНИЕ = "scenarios/idle-prestige.yaml";
  private static final String ДВА_ЗАБЕГА = "wait 400, prestige 1, wait 400";

  @TempDir private Path папка;

  private static Прогон данные(String замены, Object... команда) {
    var аргументы = new ArrayList<>(List.of(команда));
    аргументы.addAll(List.of("--format", "json"));
    Splitter.on(' ')
        .omitEmptyStrings()
        .split(замены)
        .forEach(замена -> аргументы.addAll(List.of("--set", замена)));
    return Прогон.из(аргументы.toArray());
  }

  private Path план(String шаги) throws IOException {
    return Files.writeString(
        папка.resolve("plan.json"),
        "[" + шаги.replaceAll("(\\w+) (\\d+)", "{\"action\": \"$1\", \"units\": $2}") + "]");
  }

  private Прогон повтор(String шаги, String замены) throws IOException {
    return данные(замены, "replay", ИГРА, план(шаги));
  }

  @ParameterizedTest
  @CsvSource({"0, 58, 343", "1, 47, 297"})
  void ценаДвенадцатогоИВсехДвенадцати(int правило, int последний, int все) throws IOException {
    String замены = "gold=1000 closed_form=" + правило;
    assertThat(повтор("buy 1", замены + " producers=11").поле("state", "gold"))
        .isEqualTo(1000 - последний);
    assertThat(повтор("buy 12", замены + " producers=0").поле("state", "gold"))
        .isEqualTo(1000 - все);
  }

  @Test
  void развёрнутаяЦенаСовпадаетСЦикломДоСамогоКонца() throws IOException {
    long цена = 10;
    long всего = 0;
    for (int и = 0; и <= 256; и++) {
      всего += цена;
      цена = (цена * 1010 + 999) / 1000;
    }
    assertThat(повтор("buy 257", "producers=0 growth=1010 gold=" + всего).поле("state", "gold"))
        .isEqualTo(0);
    assertThat(повтор("buy 258", "producers=0 growth=1010 gold=1e9").поле("legal"))
        .isEqualTo(false);
  }

  @ParameterizedTest
  @CsvSource({"9, 7", "10, 13", "25, 70"})
  void выработкаОкругляетсяНаКаждойСтупени(int станков, int заТакт) {
    assertThat(
            данные("points=3 producers=" + станков, "simulate", ИГРА, "--for", 4)
                .поле("state", "produced"))
        .isEqualTo(4 * заТакт);
  }

  @Test
  void престижДаётОчкиИСжигаетЗолото() throws IOException {
    var прогон = повтор("prestige 1", "produced=2999 gold=700 producers=20");
    assertThat(прогон.поле("state"))
        .isEqualTo(Map.of("gold", 0, "producers", 2, "produced", 0, "points", 2));
    assertThat(прогон.поле("ledger", "gold", "lost")).isEqualTo(700);
    assertThat(прогон.поле("dead_end")).isNull();
    assertThat(повтор("prestige 1", "produced=999").поле("legal")).isEqualTo(false);
  }

  @Test
  void дваЗабегаПроходятВсеВехи() throws IOException {
    assertThat((Integer) повтор("wait 400", "").поле("state", "producers")).isGreaterThan(25);
    assertThat((Integer) повтор(ДВА_ЗАБЕГА, "").поле("state", "producers")).isGreaterThan(25);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "base_cost=11",
        "growth=1160",
        "closed_form=1",
        "base_rate=800",
        "first_milestone=11",
        "first_boost=1600",
        "second_milestone=26",
        "second_boost=2100",
        "threshold=800",
        "bonus=110",
        "keep=3",
        "auto_every=4",
        "jitter=0",
        "jitter_every=20",
        "gold=200"
      })
  void каждыйПараметрМеняетХеш(String замена) throws IOException {
    var другой = повтор(ДВА_ЗАБЕГА, замена);
    assertThat(другой.поле("legal")).isEqualTo(true);
    assertThat(другой.поле("digest")).isNotEqualTo(повтор(ДВА_ЗАБЕГА, "").поле("digest"));
  }

  @ParameterizedTest
  @CsvSource({
    "3h, offline_cap=3600, 23400",
    "3h, offline_efficiency=0, 0",
    "1h, '', 23400",
    "3, '', 19"
  })
  void каждыйПараметрОфлайнаМеняетХеш(String время, String замена, int добыто) {
    String старт = "points=3 producers=10 ";
    var обычный = данные(старт, "simulate", ИГРА, "--offline", "3h");
    var другой = данные(старт + замена, "simulate", ИГРА, "--offline", время);
    // 13 a second, for two hours, at one half. Nothing is bought meanwhile.
    assertThat(обычный.поле("state"))
        .isEqualTo(Map.of("gold", 46_810, "producers", 10, "produced", 46_800, "points", 3));
    assertThat(обычный.поле("offline"))
        .isEqualTo(Map.of("away", 10_800, "paid", 7200, "efficiency", 0.5));
    assertThat(другой.поле("ledger", "gold", "produced")).isEqualTo(добыто);
    assertThat(другой.поле("digest")).isNotEqualTo(обычный.поле("digest"));
  }

  @Test
  void времяЗадаётсяРовноОднимФлагом() {
    for (var прогон :
        List.of(
            Прогон.из("simulate", ИГРА), Прогон.из("simulate", ИГРА, "--for", 1, "--offline", 1))) {
      assertThat(прогон.код()).isEqualTo(2);
      assertThat(прогон.ошибки()).contains("exactly one of --for and --offline");
    }
  }

  @Test
  void престижБезСтанковЭтоТупик() throws IOException {
    assertThat(повтор(ДВА_ЗАБЕГА, "keep=0").поле("dead_end"))
        .asString()
        .startsWith("after `prestige` at period 400");
    assertThat(Прогон.из("replay", ИГРА, план(ДВА_ЗАБЕГА), "--set", "keep=0").слитно())
        .contains("Dead end: after");
    assertThat(данные("producers=0 gold=9", "simulate", ИГРА, "--for", 9).поле("dead_end"))
        .isNotNull();
    assertThat(данные("producers=0 gold=22", "simulate", ИГРА, "--for", 9).поле("dead_end"))
        .isNull();
    assertThat(данные("keep=0", "check", ИГРА).поле("warnings", 0, "message"))
        .asString()
        .contains("`prestige` always leads to a dead end");
    assertThat(данные("", "check", ИГРА).поле("warnings")).isEqualTo(List.of());
  }

  @Test
  void сравнениеНазываетТупик() {
    var гонка = данные("keep=0 base_rate=20000", "compare", ИССЛЕДОВАНИЕ);
    assertThat(гонка.поле("winner")).isEqualTo("never");
    assertThat(гонка.поле("scenarios", 1, "reason"))
        .asString()
        .startsWith("a dead end: after `prestige`");
    assertThat(Прогон.из("compare", ИССЛЕДОВАНИЕ, "--set", "keep=0", "--horizon", 120).слитно())
        .contains("\"at 1 point\" ends in a dead end");
  }

  @Test
  void лучшийПрестижНеСамыйРаннийИНеСамыйПоздний() {
    assertThat(данные("", "compare", ИССЛЕДОВАНИЕ).поле("winner")).isEqualTo("at 30 points");
  }
}
