package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import avt.Игры;
import avt.Показание;
import avt.Хроника;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.assertj.core.data.Offset;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ИндикаторыТест {
  private static final String ИГРА =
      """
      clock: {period: 1h, ticks_per_period: 1}
      start: {gold: 0, debt: 0}
      production: {gold: {rate: 2}}
      """;
  private static final String ИНДИКАТОРЫ =
      """
      indicators:
        wealth:
          title: <b>Wealth
          value: gold^2
          position: gold / 8
          bands:
            - {when: gold < 5, label: poor}
            - {label: {en: <i>rich, ru: богато}, colour: "#00ff00"}
        cover: {value: gold / debt}
      """;

  @TempDir Path папка;

  private static Хроника хроника(String игра, int периодов) {
    return Игры.модель(игра).симулировать(Integer.toString(периодов)).хроника();
  }

  @Test
  void перваяПодходящаяПолосаИУказательВПределах() {
    Показание рано = хроника(ИГРА + ИНДИКАТОРЫ, 1).индикаторы().get(0);
    assertThat(рано.положение()).contains(new BigDecimal("0.25"));
    assertThat(рано.полоса().orElseThrow().на(Locale.ENGLISH)).contains("poor");
    Прогон поздно =
        Прогон.из("simulate", Игры.файл(ИГРА + ИНДИКАТОРЫ), "--for", 5, "--format", "json");
    assertThat(поздно.поле("indicators", 0).toString())
        .isEqualTo(
            "{name=wealth, title=<b>Wealth, value=100, position=1, band=<i>rich, colour=#00FF00}");
    assertThat(поздно.поле("indicators", 1, "value")).isNull();
  }

  @Test
  void криваяВиднаВнутриОдногоОжидания() {
    assertThat(хроника(ИГРА + ИНДИКАТОРЫ, 4).ходИндикаторов().get("wealth"))
        .extracting(точка -> точка.значение().intValue())
        .containsExactly(0, 4, 16, 36, 64);
  }

  @Test
  void неМеняютНиСостоянияНиСохранения() throws IOException {
    Path без = папка.resolve("a.json");
    Прогон.из("simulate", Игры.файл(ИГРА), "--for", 3, "--save", без);
    assertThat(Игры.модель(ИГРА + ИНДИКАТОРЫ).сСохранением(без).симулировать("2").хроника().хеш())
        .isEqualTo(хроника(ИГРА, 5).хеш());
  }

  @Test
  void текстОстаётсяТекстомНаСтранице() throws IOException {
    Прогон прогон =
        Прогон.из(
            "simulate", Игры.файл(ИГРА + ИНДИКАТОРЫ), "--for", 3, "--report", папка.resolve("r"));
    assertThat(прогон.слитно()).contains("<b>Wealth 36 75% <i>rich", "cover no value");
    assertThat(Files.readString(папка.resolve("r/index.html")))
        .contains("&lt;b&gt;Wealth", "&lt;i&gt;rich", "--band: #00FF00", "width: 75%");
    assertThat(Files.readAllLines(папка.resolve("r/indicators.csv"))).endsWith("wealth,3,36");
  }

  @ParameterizedTest
  @ValueSource(strings = {"red", "'#00ff0'", "'#00ff00; color: red'", "''"})
  void цветТолькоШестнадцатеричный(String цвет) {
    Прогон прогон = Прогон.из("check", Игры.файл(ИГРА + ИНДИКАТОРЫ.replace("\"#00ff00\"", цвет)));
    assertThat(прогон.код()).isNotZero();
    assertThat(прогон.ошибки()).contains(":11:", "hexadecimal");
  }

  /** The universe's own file, over a game that holds nothing but its two figures. */
  @ParameterizedTest
  @CsvSource({
    "1e-8, 0, Rip, #FF0000FF",
    "1e-7, 0, Rip, #FF0000FF",
    "1.0000001e-7, 0, Rip, #DF2020BF",
    "1e-6, 0.5, Rip, #DF2020BF",
    "1.0000001e-6, 0.5, Rip, #C040407F",
    "1e-5, 1, Rip, #C040407F",
    "1.0000001e-5, 0, Density,",
    "0.003, 0.5, Density,",
    "0.8999999, 1, Density,",
    "0.9, 0, Crunch, #40A0C07F",
    "0.96999999, 0.7, Crunch, #40A0C07F",
    "0.97, 0.7, Crunch, #20B0DFBF",
    "0.99999999, 1, Crunch, #20B0DFBF",
    "1, 1, Crunch, #00C0FFFF",
    "2, 1, Crunch, #00C0FFFF"
  })
  void шкалаПлотностиНаКраяхПолос(
      String плотность, double положение, String шкала, @Nullable String цвет) throws IOException {
    String файл = Files.readString(Path.of("scenarios/universe/indicators.yaml"));
    List<Показание> показания =
        хроника(
                "clock: {period: 1s, ticks_per_period: 1}\nstart: {energy: 25e12}\ndefine: {density: %s}\n%s"
                    .formatted(плотность, файл.substring(файл.indexOf("\nindicators:"))),
                0)
            .индикаторы();
    assertThat(показания.get(0).положение()).contains(new BigDecimal("0.25"));
    Показание показание = показания.get(1);
    assertThat(показание.положение().orElseThrow().doubleValue())
        .isCloseTo(положение, Offset.offset(1e-6));
    assertThat(показание.заголовок().на(Locale.ENGLISH).orElseThrow()).endsWith(шкала);
    assertThat(показание.цвет()).isEqualTo(Optional.ofNullable(цвет));
  }
}
