package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import avt.formula.Дробь;
import avt.input.Загрузчик;
import avt.rules.Величина;
import avt.rules.Действие;
import avt.world.Мир;
import avt.world.Шаг;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class БиблиотекаТест {
  @TempDir private Path папка;

  private Path начать(String игра) {
    assertThat(Прогон.из("init", папка, "--game", игра).код()).isZero();
    return папка.resolve("game.yaml");
  }

  @Test
  void списокНазываетИгрыАЧужоеИмяОтвергается() {
    assertThat(Прогон.из("init", "--list").вывод())
        .contains(
            "ogame", "travian", "brood-war", "cookie-clicker", "adventure-capitalist", "kittens");
    var прогон = Прогон.из("init", папка, "--game", "chess");
    assertThat(прогон.код()).isEqualTo(2);
    assertThat(прогон.ошибки()).contains("chess", "travian");
    assertThat(папка).isEmptyDirectory();
  }

  /** Each pair is a pattern for the flat game's names, and what the library writes for it. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      ogame; ogame; 100000; spent=invested build_queue=queue mm=metal_mine cm=crystal_mine \
      ds|deut_synth=deut_synthesizer sp=solar_plant ms|metal_store=metal_storage dt=deut_tank \
      cs|crystal_store=crystal_storage robo=robotics yard=shipyard lab=research_lab \
      energy_research=energy_tech combustion_drive=combustion
      travian; travian; 400000; wh=warehouse gr=granary mb=main_building .*wood(.+)=woodcutter_$1 \
      .*clay(.+)=clay_pit_$1 .*iron(.+)=iron_mine_$1 .*crop(.+)=cropland_$1
      brood-war; bw-protoss; 400; idle_gateway=idle_gates (.*)s=$1 archive=archives dts=dark_templar
      cookie-clicker; cookie; 3000; baked=produced_cookies (.*)_n=$1 (.*)_x=$1_up \
      finger_up=fingers mouse_up=mice
      adventure-capitalist; adcap-angels; 200000; earned=produced_cash (.*)_n=$1 (.*)_x=$1_up \
      reset=sell_out
      kittens; kittens; 3000; (.*)s=$1 libraries=library axes=mineral_axes learn_(.*)=$1
      """)
  void играетКакПлоскаяИгра(String игра, String плоская, int тактов, String пары) {
    Path файл = начать(игра);
    for (String имя : List.of("game.yaml", "study.yaml")) {
      var проверка = Прогон.из("check", папка.resolve(имя));
      assertThat(проверка.код()).isZero();
      assertThat(проверка.ошибки()).isEmpty();
    }
    сверить(Path.of("bench/games", плоская + ".yaml"), файл, тактов, пары);
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json"})
  void развёрнутаяИграИмеетТеЖеПравила(String формат) throws IOException {
    Path файл = начать("travian");
    String текст = Прогон.из("check", файл, "--expand", "--format", формат).вывод();
    assertThat(текст).doesNotContain("tables", "each", "$", ".csv");
    сверить(Files.writeString(папка.resolve("flat.yaml"), текст), файл, 200_000, "");
  }

  @Test
  void магнатПоТаблицеИграетКакПлоский() {
    сверить(
        Path.of("bench/games/tycoon.yaml"),
        Path.of("src/test/resources/tables/tycoon.yaml"),
        3000,
        "earned=produced_cash (.*)s=$1 (.*)=buy_$1");
  }

  /** Plays both at random: the same orders must be legal, and lead to the same stocks. */
  private static void сверить(Path плоская, Path своя, int тактов, String пары) {
    Мир образец = Мир.нулевой(Загрузчик.загрузить(плоская, Map.of()).игра());
    Мир мир = Мир.нулевой(Загрузчик.загрузить(своя, Map.of()).игра());
    var действия = new ArrayList<>(образец.игра().действия());
    assertThat(мир.игра().действия()).hasSameSizeAs(действия);
    var случай = new Random(1);
    var заказаны = new HashSet<String>();
    for (int круг = 0; круг < 300; круг++) {
      Collections.shuffle(действия, случай);
      for (Действие действие : действия) {
        Действие своё =
            мир.игра()
                .действие(
                    имя(
                        действие.имя(),
                        пары,
                        мир.игра().действия().stream().map(Действие::имя).toList()))
                .orElseThrow();
        var там = образец.после(new Шаг.Заказать(действие, Дробь.ОДИН));
        var здесь = мир.после(new Шаг.Заказать(своё, Дробь.ОДИН));
        assertThat(здесь.isPresent())
            .as("%s in round %s", своё.имя(), круг)
            .isEqualTo(там.isPresent());
        if (там.isPresent() && случай.nextInt(заказаны.contains(своё.имя()) ? 4 : 1) == 0) {
          заказаны.add(своё.имя());
          образец = там.get();
          мир = здесь.get();
        }
      }
      var ждать = new Шаг.Подождать(Дробь.из(1 + случай.nextInt(1 + тактов * круг / 100)));
      образец = образец.после(ждать).orElseThrow();
      мир = мир.после(ждать).orElseThrow();
      List<String> свои = мир.игра().величины().stream().map(Величина::имя).toList();
      for (Величина величина : образец.игра().величины()) {
        assertThat(мир.величина(свои.indexOf(имя(величина.имя(), пары, свои))))
            .as("%s in round %s", величина.имя(), круг)
            .isEqualTo(образец.величина(величина.номер()));
      }
    }
    assertThat(заказаны).hasSizeGreaterThan(действия.size() * 3 / 4);
  }

  private static String имя(String плоское, String пары, List<String> свои) {
    return Stream.concat(
            Stream.of(плоское),
            Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(пары)
                .map(пара -> пара.split("="))
                .map(пара -> плоское.replaceFirst("^(?:" + пара[0] + ")$", пара[1])))
        .filter(свои::contains)
        .findFirst()
        .orElseThrow(() -> new AssertionError(плоское));
  }
}
