package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** One command line, run in this process. */
record Прогон(int код, String вывод, String ошибки) {
  static Прогон из(Object... аргументы) {
    var вывод = new StringWriter();
    var ошибки = new StringWriter();
    int код =
        Запуск.выполнить(
            вывод, ошибки, Arrays.stream(аргументы).map(Object::toString).toArray(String[]::new));
    return new Прогон(код, вывод.toString(), ошибки.toString());
  }

  /** The value at a path of keys and indices in the JSON output. */
  Object поле(Object... путь) {
    Object узел = new Load(LoadSettings.builder().build()).loadFromString(вывод);
    for (Object шаг : путь) {
      if (шаг instanceof Integer номер) {
        узел = ((List<?>) узел).get(номер);
      } else {
        assertThat(((Map<?, ?>) узел).containsKey(шаг)).as("field %s", шаг).isTrue();
        узел = ((Map<?, ?>) узел).get(шаг);
      }
    }
    return узел;
  }

  /** The text output with its wrapping and alignment taken out. */
  String слитно() {
    return вывод.replaceAll("\\s+", " ");
  }
}
