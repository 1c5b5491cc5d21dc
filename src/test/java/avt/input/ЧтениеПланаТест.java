package avt.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import avt.document.ДоступКФайлам;
import avt.message.Отказ;
import avt.rules.Действительность;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ЧтениеПланаТест {
  private static final Действительность ИГРА =
      Загрузчик.загрузить(Path.of("scenarios/colony.yaml"), Map.of()).игра();
  private static final String ШАГИ =
      "[{'action': 'wait', 'units': 1000000000000000000000, 'time': [0]}, {'action': 'buy_steel'}, {'units': 2e1, 'action': 'wait'}]";

  @TempDir Path папка;

  private List<ЗаписьШага> прочитать(String текст) throws IOException {
    return ЧтениеПлана.прочитать(
        ДоступКФайлам.ДИСК,
        Files.writeString(папка.resolve("plan.json"), текст.replace('\'', '"')),
        ИГРА);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s",
        "\uFEFF%s",
        "{'state': {'plan': 1}, 'plan': %s, 'time': 2}",
        "{'scenarios': [{'valid': true, 'plan': %s}, {'valid': false, 'plan': []}], 'winner': 'x'}"
      })
  void находитШагиВЛюбойОбёртке(String обёртка) throws IOException {
    assertThat(прочитать(обёртка.formatted(ШАГИ)))
        .extracting(шаг -> шаг.действие() + " " + шаг.единиц())
        .containsExactly("wait 1000000000000000000000", "buy_steel 1", "wait 20");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      [{'action': 'wiat'}]; formula.unknown_action; 13
      [{'action': 'wait', 'units': 0}]; input.plan.bad_units; 30
      [{'action': 'wait', 'units': 1.5}]; input.plan.bad_units; 30
      [{'action': 'wait', 'units': [1]}]; input.plan.bad_units; 30
      [{'action': 'wait', 'units': 1e999999999}]; input.plan.bad_units; 30
      [{'action': 'wait', 'unit': 5}]; input.unknown_key; 2
      [{'units': 1}]; input.plan.no_action; 2
      [['wait']]; input.plan.no_action; 2
      {'time': 1}; input.plan.none; 1
      {'scenarios': [{'valid': false}]}; input.plan.no_winner; 26
      [] []; input.plan.trailing; 4
      [{'action': 'wait'}; input.plan.cut_short; 20
      [{'action' 'wait'}]; input.plan.syntax; 12
      """)
  void указываетНаОшибку(String текст, String ключ, int столбец) {
    var ошибки = assertThrows(Отказ.class, () -> прочитать(текст)).ошибки();
    assertThat(ошибки)
        .extracting(ошибка -> ошибка.причина().ключ() + " " + ошибка.место().столбец())
        .containsExactly(ключ + " " + столбец);
    assertThat(ошибки.get(0).причина() + " " + ошибки.get(0).совет().orElseThrow())
        .doesNotContainPattern("\\{\\d}");
  }

  @Test
  void читаетБольшойПланПотоком() throws IOException {
    var шаги =
        прочитать(
            "[\n"
                + "  {'action': 'build_house', 'units': 3, 'time': 0.123456789},\n".repeat(100_000)
                + "  {'action': 'wait'}]");
    assertThat(шаги.size()).isEqualTo(100_001);
    assertThat(шаги.get(100_000).место().строка()).isEqualTo(100_002);
  }
}
