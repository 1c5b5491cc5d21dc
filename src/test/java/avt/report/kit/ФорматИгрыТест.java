package avt.report.kit;

import static org.assertj.core.api.Assertions.assertThat;

import avt.Паспорт;
import avt.Текст;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ФорматИгрыТест {
  private static final Слова СЛОВА = new Слова(Locale.ENGLISH);

  private static ФорматИгры формат(long секунд, Optional<LocalDateTime> начало) {
    return new ФорматИгры(
        new Паспорт(
            new Текст(Map.of()),
            Map.of(),
            BigDecimal.valueOf(секунд),
            начало,
            List.of(),
            List.of(),
            OptionalLong.empty(),
            Set.of()),
        СЛОВА);
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0",
    "1156, 1156",
    "7.34712, 7.347",
    "0.000012345, 0.0000123",
    "999999999999999, 999999999999999",
    "1e21, 1e21",
    "-1234567890123456789012, -1.235e21",
    "99999999999999999, 1e17"
  })
  void числоСокращается(BigDecimal число, String текст) {
    assertThat(СЛОВА.число(число)).isEqualTo(текст);
  }

  @ParameterizedTest
  @CsvSource({
    "21600, 0, 0s",
    "21600, 7.347, 1d 20h 05m",
    "21600, 3.99999, 1d 00h 00m",
    "21600, 1.5, 9h 00m",
    "1, 172, 2m 52s",
    "1, 59.9, 1m 00s",
    "1, 0.25, 0.25s",
    "1, -119, -1m 59s",
    "21600, 4e20, 1e20 days"
  })
  void срокИдётВПодходящихЕдиницах(long секунд, BigDecimal периодов, String текст) {
    assertThat(формат(секунд, Optional.empty()).срок(периодов)).isEqualTo(текст);
  }

  @Test
  void датаИдётОтНачалаИгры() {
    var формат = формат(21600, Optional.of(LocalDateTime.of(2025, 12, 31, 20, 0)));
    assertThat(формат.поЧасам(BigDecimal.ONE)).isEqualTo("6h 00m, 2026-01-01 02:00");
    assertThat(формат.поЧасам(new BigDecimal("4e20"))).isEqualTo("1e20 days");
  }

  @Test
  void столбцыРовняютсяПоШиринеНаЭкране() {
    var лист = new Лист();
    new Таблица("<>").строка("鉄鋼", "1").строка("и\u0306од", "20").на(лист);
    assertThat(лист.toString()).isEqualTo("  鉄鋼   1\n  и\u0306од   20\n");
  }
}
