package avt.cli;

import avt.report.kit.ЗаписьФайлов;
import avt.Сохранение;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --save}, for the commands that end in a world. */
final class ФлагСохранения {
  @Option(names = "--save", paramLabel = "FILE", order = 20)
  private @Nullable String файл;

  /** Refuses a path that cannot be written or holds anything but a save, before the work starts. */
  void проверить(List<Path> входы) throws IOException {
    if (файл != null) {
      try (var запись = ЗаписьФайлов.кроме(входы)) {
        Path место = запись.проверить(Path.of(файл));
        if (Files.exists(место) && Files.size(место) > 0 && !Сохранение.лежитВ(место)) {
          throw new ОшибкаВызова("save.other_file", файл);
        }
      }
    }
  }

  /** Saves the world if the run reached its end, and says which it was. */
  void записать(Сохранение мир, boolean дошли, List<Path> входы, Консоль консоль)
      throws IOException {
    if (файл == null) {
      return;
    }
    if (дошли) {
      String текст = мир.текст();
      проверить(входы);
      try (var запись = ЗаписьФайлов.кроме(входы)) {
        запись.добавить(Path.of(файл), вывод -> вывод.write(текст));
        запись.завершить();
      }
    }
    консоль.сообщить(дошли ? "save.written" : "save.not_written", файл);
  }
}
