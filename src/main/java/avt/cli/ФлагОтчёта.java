package avt.cli;

import avt.report.compare.Приложения;
import avt.report.compare.СтраницаСравнения;
import avt.report.kit.page.Страница;
import avt.report.kit.ЗаписьФайлов;
import avt.report.simulate.СтраницаХроники;
import avt.Аналитика;
import avt.ИтогСценария;
import avt.Модель;
import avt.Настройки;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --report DIR}: a page and the files beside it, written all together or not at all. */
final class ФлагОтчёта {
  /** Drafts the files that go beside the page. */
  @FunctionalInterface
  interface Соседи {
    void добавить(ЗаписьФайлов запись, Path папка) throws IOException;
  }

  @Option(names = "--report", paramLabel = "DIR", order = 40)
  private @Nullable String папка;

  boolean задан() {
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

  /** Writes a comparison's report, with the checklist of one scenario. */
  void записать(
      Модель модель, Консоль консоль, Аналитика аналитика, ИтогСценария сценарий, String файл)
      throws IOException {
    var страница =
        СтраницаСравнения.из(
            аналитика, сценарий, String.valueOf(Path.of(файл).getFileName()), консоль.слова());
    записать(
        модель,
        консоль,
        страница,
        (запись, куда) ->
            страница.ссылки(Приложения.добавить(запись, куда, аналитика, консоль.слова())));
  }

  /** Writes the report of a simulation or a replay. */
  void записать(Консоль консоль, СтраницаХроники хроника, List<Path> входы, String файл)
      throws IOException {
    консоль.вывод().flush();
    Страница страница = хроника.страница(String.valueOf(Path.of(файл).getFileName()));
    записать(
        входы,
        консоль,
        страница,
        (запись, куда) -> страница.ссылки(хроника.приложить(запись, куда)));
  }

  /** Writes the folder and names the page on stderr. Only for when the flag is given. */
  void записать(Модель модель, Консоль консоль, Страница страница, Соседи соседи)
      throws IOException {
    записать(модель.файлы(), консоль, страница, соседи);
  }

  void записать(List<Path> входы, Консоль консоль, Страница страница, Соседи соседи)
      throws IOException {
    Path файл = папка().resolve(Страница.ФАЙЛ);
    try (var запись = ЗаписьФайлов.кроме(входы)) {
      соседи.добавить(запись, папка());
      запись.добавить(файл, страница::написать);
      запись.завершить();
    }
    консоль.ошибки().print(консоль.слова().строки(консоль.слова().текст("page.written", файл)));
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
