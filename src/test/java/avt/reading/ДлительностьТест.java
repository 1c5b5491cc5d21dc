package avt.reading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import avt.formula.Дробь;
import avt.formula.Формула;
import avt.message.Место;
import avt.rules.Часы;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ДлительностьТест {
  private static final Место ФЛАГ = Место.целиком("--horizon");
  private static final Часы ШЕСТЬ_ЧАСОВ =
      new Часы(Дробь.из(21_600), Формула.число(Дробь.ОДИН, ФЛАГ), Optional.empty());

  @ParameterizedTest
  @CsvSource({
    "8, 8",
    "0, 0",
    "0.5, 1/2",
    "1e3, 1000",
    "48h, 8",
    "2d, 8",
    "1w, 28",
    "30s, 1/720",
    "5m, 1/72",
    "1h30m, 1/4",
    "1.5 h, 1/4",
    "1d 6h, 5",
    "500ms, 1/43200"
  })
  void переводитВПериоды(String текст, String периодов) {
    assertThat(Длительность.вПериодах(текст, ШЕСТЬ_ЧАСОВ, ФЛАГ)).hasToString(периодов);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-1", "-2h", "h", "1h30", "30m1h", "6M", "soon", "time", "1/0"})
  void отвергаетПрочее(String текст) {
    assertThatThrownBy(() -> Длительность.вПериодах(текст, ШЕСТЬ_ЧАСОВ, ФЛАГ))
        .hasMessage("--horizon: `" + текст + "` is not a length of time");
  }
}
