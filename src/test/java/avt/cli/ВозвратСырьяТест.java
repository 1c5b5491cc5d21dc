package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Converters that give back some of an input. Every figure is worked by hand. */
class ВозвратСырьяТест {
  private static final Path МОЙКА = Path.of("src/test/resources/networks/washer.yaml");
  private static final Path КАТАЛИЗАТОР = Path.of("src/test/resources/networks/catalyst.yaml");

  /** Written at period 90 by release bd5230b. Never write it anew. */
  private static final Path СОХРАНЕНИЕ = Path.of("src/test/resources/released/catalyst-1.json");

  @TempDir Path папка;

  private Path игра(String текст) throws IOException {
    return Files.writeString(
        папка.resolve("g.yaml"), "clock: {period: 1s, ticks_per_period: 1}\n" + текст);
  }

  private static Прогон через(Path игра, long периодов) {
    return Прогон.из("simulate", игра, "--for", периодов, "--format", "json");
  }

  private static Прогон продолжить(Path сохранение, int периодов) {
    return Прогон.из(
        "simulate", КАТАЛИЗАТОР, "--load", сохранение, "--for", периодов, "--format", "json");
  }

  @Test
  void складНеЗабираетВход() {
    assertThat(через(МОЙКА, 100).поле("network", "pond")).isEqualTo(Map.of("water", 80, "ore", 10));
    assertThat(через(МОЙКА, 1_000_000_000).поле("network", "pond", "ore")).isEqualTo(100_000_000);
  }

  @Test
  void сдачаНеЗабираетВход() throws IOException {
    Path игра =
        игра(
            """
            start: {water: 100}
            network:
              washer:
                {cycle: 10, in: {water: 10}, out: {water: 8, ore: 1}, from: {water: water}, to: {water: water}}
            """);
    // Three washes lose 2 each, and the fourth has drawn its 10.
    assertThat(через(игра, 35).поле("state", "water")).isEqualTo(100 - 6 - 10);
  }

  @Test
  void петляНеУмножаетПоток() {
    var прогон = через(КАТАЛИЗАТОР, 600);
    assertThat(прогон.поле("links", 0, "amount")).isEqualTo(10 * 40);
    assertThat(прогон.поле("network", "bin", "bright")).isEqualTo(9);
    assertThat(прогон.поле("network", "spinner", "bright")).isEqualTo(41);
  }

  @Test
  void никомуНеНужныйВозвратИдётВДело() throws IOException {
    Path игра =
        игра(
            """
            network:
              spring: {cycle: 1, out: {water: 10}}
              washer: {cycle: 10, in: {water: 10}, out: {water: 8, ore: 1}, from: {water: spring}}
            """);
    assertThat(через(игра, 100).поле("links", 0, "amount")).isEqualTo(10 + 9 * 2);
  }

  @Test
  void входБезИсточникаПополняетсяПервым() throws IOException {
    Path игра =
        игра(
            """
            network:
              farm: {cycle: 5, in: {seed: 2}, out: {seed: 5}, start: {seed: 2}}
              barn: {stores: [seed], from: {seed: farm}}
            """);
    var прогон = через(игра, 1_000_000_000);
    assertThat(прогон.поле("network", "barn", "seed")).isEqualTo(200_000_000 * 3);
    assertThat(прогон.поле("network", "farm", "seed")).isEqualTo(2);
  }

  @Test
  void запасЭтоВходИВыходВместе() throws IOException {
    Path игра =
        игра(
            """
            network:
              spring: {cycle: 1, out: {water: 1}}
              washer: {cycle: 10, in: {water: 10}, out: {water: 8}, from: {water: spring}}
              cup: {stores: [water], capacity: 1, from: {water: washer}}
            """);
    // After 20 washes 159 wait, and 6 more have come in by period 206.
    var прогон = через(игра, 206);
    assertThat(прогон.поле("network", "washer", "water")).isEqualTo(165);
    assertThat(прогон.поле("links", 1, "waiting")).isEqualTo(159);
    assertThat(
            Прогон.из("optimize", игра, "--until", "stock(washer, water) >= 165", "--lang", "en")
                .слитно())
        .contains("period 206 ");
  }

  @Test
  void староеСохранениеЦело() {
    assertThat(продолжить(СОХРАНЕНИЕ, 0).поле("network", "spinner"))
        .isEqualTo(Map.of("bright", 40, "dull", 5));
    // The open cycle closes at 120, and 8 more by 600; each adds 1 to the 41 of the save.
    var прогон = продолжить(СОХРАНЕНИЕ, 510);
    assertThat(прогон.поле("network", "spinner", "bright")).isEqualTo(41);
    assertThat(прогон.поле("network", "bin", "bright")).isEqualTo(9);
  }

  @Test
  void сохранениеРазличаетВходИВыход() {
    Path файл = папка.resolve("s.json");
    Прогон.из("simulate", КАТАЛИЗАТОР, "--for", 60, "--save", файл);
    assertThat(файл).content().contains("\"output\"");
    assertThat(продолжить(файл, 70).поле("digest"))
        .isEqualTo(через(КАТАЛИЗАТОР, 130).поле("digest"));
  }
}
