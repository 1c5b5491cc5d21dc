package avt.report.kit;

import static org.assertj.core.api.Assertions.assertThat;

import avt.Ход;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class СвёрткаТест {
  /** Steps written as "wait14 buy6". */
  private static List<Ход> план(String запись) {
    return Arrays.stream(запись.strip().split(" +"))
        .map(
            шаг ->
                new Ход(
                    шаг.replaceAll("\\d", ""),
                    new BigInteger(шаг.replaceAll("\\D", "")),
                    BigDecimal.ZERO,
                    BigDecimal.ZERO))
        .toList();
  }

  private static Свёртка.Строка строка(String действие, int раз, int от, int до, int всего) {
    return new Свёртка.Строка(
        действие, раз, BigInteger.valueOf(от), BigInteger.valueOf(до), BigInteger.valueOf(всего));
  }

  @Test
  void кругиРазногоРазмераДаютРазмахИСумму() {
    assertThat(Свёртка.свернуть(план("wait14 buy6 wait15 buy7 wait14 buy6")))
        .containsExactly(
            new Свёртка.Блок(
                0, 6, 3, List.of(строка("wait", 3, 14, 15, 43), строка("buy", 3, 6, 7, 19))));
  }

  @Test
  void долгоеПервоеОжиданиеОстаётсяОтдельно() {
    var блоки = Свёртка.свернуть(план("wait600 buy6 " + "wait14 buy6 ".repeat(9)));
    assertThat(блоки).extracting(Свёртка.Блок::кругов).containsExactly(1, 9, 1);
    assertThat(блоки.get(1).строки()).contains(строка("wait", 9, 14, 14, 126));
  }

  @Test
  void непериодическийПланСворачиваетсяАВехаВидна() {
    var случай = new Random(1);
    var половина = new StringBuilder();
    for (int и = 0; и < 100; и++) {
      половина.append(случай.nextBoolean() ? "wait5 ore2 house1 " : "wait5 house1 ");
    }
    var план = план(половина + "plant1 " + половина);
    var блоки = Свёртка.свернуть(план);
    assertThat(блоки)
        .hasSizeLessThan(план.size() / 10)
        .anySatisfy(блок -> assertThat(блок.строки()).containsExactly(строка("plant", 1, 1, 1, 1)));
  }

  @Property(seed = "7", tries = 200)
  void свёрткаНеТеряетНиШагаНиЕдиницы(@ForAll long зерно) {
    var случай = new Random(зерно);
    var запись = new StringBuilder();
    int видов = 1 + случай.nextInt(5);
    for (int и = случай.nextInt(200); и >= 0; и--) {
      запись
          .append((char) ('a' + случай.nextInt(видов)))
          .append(1 + случай.nextInt(30))
          .append(' ');
    }
    var план = план(запись.toString());
    int место = 0;
    for (var блок : Свёртка.свернуть(план)) {
      assertThat(блок.от()).isEqualTo(место);
      assertThat(
              блок.строки().stream()
                  .collect(
                      Collectors.toMap(
                          Свёртка.Строка::действие, Свёртка.Строка::всего, BigInteger::add)))
          .isEqualTo(
              план.subList(блок.от(), блок.до()).stream()
                  .collect(Collectors.toMap(Ход::действие, Ход::единиц, BigInteger::add)));
      место = блок.до();
    }
    assertThat(место).isEqualTo(план.size());
  }

  @Test
  void редкоеДействиеРазрываетКруги() {
    var план = план(("wait5 ore2 house1 ".repeat(9) + "wait5 fuel7 ").repeat(8));
    assertThat(Свёртка.свернуть(план))
        .filteredOn(
            блок -> блок.строки().stream().anyMatch(строка -> строка.действие().equals("fuel")))
        .extracting(Свёртка.Блок::от)
        .containsExactly(28, 57, 86, 115, 144, 173, 202, 231);
  }
}
