package avt.report.kit.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ОсьГрафикаТест {
  private static List<BigDecimal> числа(String... числа) {
    return Stream.of(числа).map(BigDecimal::new).toList();
  }

  @Test
  void деленияКруглыеИОхватываютЗначения() {
    assertThat(
            ОсьГрафика.по(числа("550", "1156")).круглая().деления().stream()
                .map(ОсьГрафика::кратко))
        .containsExactly("400", "600", "800", "1000", "1200");
    assertThat(ОсьГрафика.по(числа("0", "0")).доля(BigDecimal.ZERO)).isZero();
  }

  @Test
  void числаЗаПределамиДвойнойТочностиЛожатсяНаОсь() {
    assertThat(ОсьГрафика.по(числа("0", "4e900")).доля(new BigDecimal("1e900"))).isEqualTo(0.25);
    var ось = ОсьГрафика.логарифмическая(числа("0", "1", "1e600"));
    assertThat(ось.доля(new BigDecimal("1e150"))).isCloseTo(0.25, within(1e-12));
    assertThat(ось.доля(BigDecimal.ZERO)).isZero();
    assertThat(ось.деления().stream().map(ОсьГрафика::кратко)).hasSize(7).startsWith("1", "1e100");
  }
}
