package avt.cli;

import avt.report.Отчёт;
import avt.Модель;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Whether a plan is legal, and where it leads. */
@Command(name = "replay")
final class КомандаПовторить extends Команда {
  @Parameters(index = "0", paramLabel = "GAME", descriptionKey = "game")
  private String файл = "";

  @Parameters(index = "1", paramLabel = "PLAN", descriptionKey = "plan")
  private String план = "";

  @Override
  String файл() {
    return файл;
  }

  @Override
  int ответить(Модель модель, Отчёт отчёт, Консоль консоль) throws IOException {
    var повтор = модель.повторить(Path.of(план));
    отчёт.повтор(повтор);
    return повтор.нарушение().isEmpty() ? Выход.ОТВЕТ : Выход.НЕТ_ОТВЕТА;
  }
}
