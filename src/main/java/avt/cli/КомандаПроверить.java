package avt.cli;

import avt.report.kit.ТекстОшибок;
import avt.report.Отчёт;
import avt.Модель;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Whether a file is sound, without planning. */
@Command(name = "check")
final class КомандаПроверить extends Команда {
  @Parameters(paramLabel = "FILE", descriptionKey = "game")
  private String файл = "";

  @Option(names = "--expand", order = 1)
  private boolean развернуть;

  @Override
  String файл() {
    return файл;
  }

  @Override
  int ответить(Модель модель, Отчёт отчёт, Консоль консоль) throws IOException {
    var описание = модель.описать();
    консоль
        .ошибки()
        .write(new ТекстОшибок(консоль.слова()).предупреждения(описание.предупреждения()));
    if (развернуть) {
      отчёт.игра(модель.развернуть());
    } else {
      отчёт.описание(описание);
    }
    return Выход.ОТВЕТ;
  }
}
