package avt.cli;

import avt.Настройки;
import avt.Память;
import avt.Пояснение;
import avt.Сравнение;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --cache FILE}, for the commands that make one comparison. */
final class ФлагКеша {
  @Option(names = "--cache", paramLabel = "FILE", order = 24)
  private @Nullable String файл;

  Настройки к(Настройки настройки) {
    return файл == null ? настройки : настройки.сФайломКеша(Path.of(файл));
  }

  static void предупредить(Сравнение сравнение, Консоль консоль) {
    for (Пояснение что : сравнение.память().map(Память::предупреждения).orElse(List.of())) {
      консоль.сообщить("cache.warning", что.текст(консоль.слова().язык()));
    }
  }
}
