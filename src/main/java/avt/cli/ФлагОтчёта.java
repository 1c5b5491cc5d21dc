package avt.cli;

import avt.report.kit.page.Страница;
import avt.report.kit.ЗаписьФайлов;
import avt.Аналитика;
import avt.Модель;
import avt.Настройки;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --report DIR}: a page and the files beside it, written all together or not at all. */
final class ФлагОтчёта {

  @Option(names = "--report", paramLabel = "DIR", order = 40)
  private @Nullable String папка;

  private boolean задан() {
    return папка != null;
  }

  /** Refuses a folder that cannot take the page, before a long run starts. */
  void проверить(Модель модель) throws IOException {
    проверить(модель.файлы(), Страница.ФАЙЛ);
  }

  /** The same for one file of the report, which must not replace an input. */
  void проверить(List<Path> входы, String файл) throws IOException {
    if (задан()) {
      try (var запись = ЗаписьФайлов.кроме(входы)) {
        запись.проверить(папка().resolve(файл));
      }
    }
  }

  /** If the flag is given, builds the page, writes the folder and names the page on stderr. */
  void записать(List<Path> входы, Консоль консоль, Supplier<Страница> сборка) throws IOException {
    if (!задан()) {
      return;
    }
    консоль.вывод().flush();
    Страница страница = сборка.get();
    Path файл = папка().resolve(Страница.ФАЙЛ);
    try (var запись = ЗаписьФайлов.кроме(входы)) {
      страница.записать(запись, папка());
      запись.завершить();
    }
    консоль.сообщить("page.written", файл);
    консоль.ошибки().flush();
  }

  /** Compares with all that a report needs; empty if no report is asked for. */
  Optional<Аналитика> исследовать(Модель модель, Настройки настройки) throws IOException {
    проверить(модель);
    return задан() ? Optional.of(модель.исследовать(настройки)) : Optional.empty();
  }

  private Path папка() {
    if (папка == null || папка.isBlank()) {
      throw new ОшибкаВызова("page.no_folder");
    }
    return Path.of(папка);
  }
}
