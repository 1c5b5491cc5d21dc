package avt.cli;

import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.ФорматИгры;
import avt.report.orders.Календарь;
import avt.Модель;
import avt.Паспорт;
import avt.Распорядок;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --ics FILE}: the plan as a calendar. */
final class ФлагКалендаря {
  @Option(names = "--ics", paramLabel = "FILE", order = 41)
  private @Nullable String файл;

  boolean задан() {
    return файл != null;
  }

  /** Refuses a game with no date, or a file that cannot be written, before a long run starts. */
  void проверить(Модель модель, List<Path> входы) throws IOException {
    if (файл != null) {
      if (!модель.паспорт().сДатой()) {
        throw new ОшибкаВызова("orders.ics.no_date");
      }
      try (var запись = ЗаписьФайлов.кроме(входы)) {
        if (Files.exists(запись.проверить(Path.of(файл)))
            && !файл.toLowerCase(Locale.ROOT).endsWith(".ics")) {
          throw new ОшибкаВызова("orders.ics.other_file", файл);
        }
      }
    }
  }

  void записать(Паспорт паспорт, Распорядок распорядок, List<Path> входы, Консоль консоль)
      throws IOException {
    if (файл == null) {
      return;
    }
    if (!распорядок.строки().isEmpty()) {
      try (var запись = ЗаписьФайлов.кроме(входы)) {
        запись.добавить(
            Path.of(файл),
            new Календарь(new ФорматИгры(паспорт, консоль.слова()), распорядок)::написать);
        запись.завершить();
      }
    }
    консоль.вывод().flush();
    консоль.сообщить(
        распорядок.строки().isEmpty() ? "orders.ics.empty" : "orders.ics.written", файл);
    консоль.ошибки().flush();
  }
}
