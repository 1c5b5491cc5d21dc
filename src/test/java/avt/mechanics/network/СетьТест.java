package avt.mechanics.network;

import static avt.mechanics.network.СвойстваСетиТест.ждать;
import static avt.mechanics.network.СвойстваСетиТест.сеть;
import static org.assertj.core.api.Assertions.assertThat;

import avt.world.Мир;
import avt.Игры;
import avt.Модель;
import avt.Ход;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableBiMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Figures worked out by hand. */
class СетьТест {
  private static final String ЧАСЫ = "clock: {period: 1s, ticks_per_period: 1}\n";

  private static Мир мир(String звенья) {
    return Мир.нулевой(Игры.игра(ЧАСЫ + "network:\n" + звенья.indent(2)));
  }

  private static String ячейка(Мир мир, String звено, String ключ, Optional<String> ресурс) {
    Integer номер =
        ImmutableBiMap.copyOf(сеть(мир).правила().состояние())
            .inverse()
            .get(new ПравилаСети.Имя(звено, ключ, ресурс));
    return мир.доля(сеть(мир)).ячейки().get(Objects.requireNonNull(номер)).toString();
  }

  private static String запас(Мир мир, String звено, String ресурс) {
    return ячейка(мир, звено, "stock", Optional.of(ресурс));
  }

  @Test
  void лесопилка() throws IOException {
    Мир начало = Мир.нулевой(Игры.игра(Files.readString(Path.of("scenarios/sawmill.yaml"))));
    Мир мир = ждать(начало, 1800);
    assertThat(запас(мир, "shop", "wood")).isEqualTo("198");
    assertThat(запас(мир, "shop", "stone")).isEqualTo("9");
    assertThat(запас(мир, "depot", "stone")).isEqualTo("9");
    assertThat(запас(мир, "forest", "tree")).isEqualTo("80");
    assertThat(запас(ждать(начало, 1_800_000_000), "shop", "wood")).isEqualTo("199999998");
  }

  @Test
  void невзятаяДоляОстаётсяУИсточника() {
    Мир мир =
        ждать(
            мир(
                """
                source: {cycle: 1, out: {a: 10}}
                big: {stores: [a], capacity: 10, from: {a: source}}
                small: {stores: [a], capacity: 3, from: {a: source}}
                """),
            1);
    assertThat(Stream.of("big", "small", "source").map(имя -> запас(мир, имя, "a")))
        .containsExactly("5", "3", "2");
  }

  @Test
  void голодНеКопитДолга() {
    Мир мир =
        мир(
            """
            mine: {cycle: 50, out: {ore: 100}}
            smelter: {cycle: 1, in: {ore: 1}, out: {bar: 1}, from: {ore: mine}}
            """);
    assertThat(запас(ждать(мир, 50), "smelter", "bar")).isEqualTo("1");
    assertThat(запас(ждать(мир, 60), "smelter", "bar")).isEqualTo("11");
  }

  @Test
  void ходНеОбгоняетСамыйСкудныйВход() {
    Мир мир =
        ждать(
            мир(
                """
                first: {stores: [a], start: {a: 100}}
                second: {stores: [b], start: {b: 1}}
                mixer: {cycle: 10, in: {a: 2, b: 4}, out: {c: 1}, from: {a: first, b: second}}
                """),
            20);
    assertThat(ячейка(мир, "mixer", "progress", Optional.empty())).isEqualTo("5/2");
    assertThat(запас(мир, "mixer", "c")).isEqualTo("0");
    assertThat(запас(мир, "first", "a")).isEqualTo("98");
  }

  /** Stepping would take hours. Each node starts its first cycle in the tick that feeds it. */
  @ParameterizedTest
  @CsvSource({"'18,23,37,41,73'", "'864000,7,13,19'", "'7,13,19,864000'", "'14,21,36005,9,17'"})
  void цепьИдётВТемпеСамогоМедленного(String циклы) {
    List<Long> длины = Splitter.on(',').splitToStream(циклы).map(Long::valueOf).toList();
    var звенья = new StringBuilder("n0: {cycle: " + длины.get(0) + ", out: {r0: 1}}\n");
    for (int и = 1; и < длины.size(); и++) {
      звенья.append(
          "n%1$d: {cycle: %3$d, in: {r%2$d: 1}, out: {r%1$d: 1}, from: {r%2$d: n%2$d}}\n"
              .formatted(и, и - 1, длины.get(и)));
    }
    int последний = длины.size() - 1;
    long первый = длины.stream().mapToLong(длина -> длина).sum() - последний;
    long тактов = 10_000_000_000L;
    assertThat(запас(ждать(мир(звенья.toString()), тактов), "n" + последний, "r" + последний))
        .isEqualTo(String.valueOf(1 + (тактов - первый) / Collections.max(длины)));
  }

  /** Every stock grows for a long time, and ends at its limit or one above. */
  @Test
  void далёкийПределНеСвязываетЧасти() {
    Мир мир =
        ждать(
            мир(
                """
                n0: {cycle: 18, out: {a: 1}, holds: 10000000}
                n1: {cycle: 23, in: {a: 1}, out: {b: 1}, holds: 10000000, from: {a: n0}}
                n2: {cycle: 37, in: {b: 1}, out: {c: 1}, holds: 10000000, from: {b: n1}}
                n3: {cycle: 41, in: {c: 1}, out: {d: 1}, holds: 10000000, from: {c: n2}}
                n4: {cycle: 73, in: {d: 1}, out: {e: 1}, from: {d: n3}}
                """),
            10_000_000_000L);
    // The first is done at 18 + 23 + 37 + 41 + 73 - 4.
    assertThat(запас(мир, "n4", "e")).isEqualTo(String.valueOf(1 + (10_000_000_000L - 188) / 73));
    assertThat(запас(мир, "n0", "a")).isIn("10000000", "10000001");
  }

  @Test
  void взаимноПростыеЧастиИдутПорознь() {
    List<Integer> циклы = List.of(101, 103, 107, 109, 113, 127);
    var звенья =
        new StringBuilder(
            "yard: {stores: [ore], from: {ore: [m101, m103, m107, m109, m113, m127]}}\n");
    циклы.forEach(цикл -> звенья.append("m%1$d: {cycle: %1$d, out: {ore: 1}}\n".formatted(цикл)));
    assertThat(запас(ждать(мир(звенья.toString()), 1_000_000_000), "yard", "ore"))
        .isEqualTo(String.valueOf(циклы.stream().mapToInt(цикл -> 1_000_000_000 / цикл).sum()));
  }

  @Test
  void шагаяСообщаетОХоде() {
    // The cycle changes with every unit made, so no two ticks make one stretch.
    var доли = new ArrayList<Double>();
    Модель модель =
        Игры.модель(ЧАСЫ + "network: {n: {cycle: '1 / (1 + stock(n, a) / 100000)', out: {a: 1}}}")
            .сНаблюдателем((доля, что) -> доли.add(доля));
    модель.симулировать("100");
    assertThat(доли).isNotEmpty().allMatch(доля -> доля > 0 && доля < 1);
    доли.clear();
    модель.повторить(List.of(Ход.из("wait", 100)));
    assertThat(доли).isNotEmpty().allMatch(доля -> доля > 0 && доля < 1);
  }
}
