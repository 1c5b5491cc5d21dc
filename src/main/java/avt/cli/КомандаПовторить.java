package avt.cli;

import avt.report.simulate.СтраницаХроники;
import avt.report.Отчёт;
import avt.Модель;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Whether a plan is legal, and where it leads. */
@Command(name = "replay")
final class КомандаПовторить extends Команда {
  @Parameters(index = "0", paramLabel = "GAME", descriptionKey = "game")
  private String файл = "";

  @Parameters(index = "1", paramLabel = "PLAN", descriptionKey = "plan")
  private String план = "";

  @Option(names = "--asap", order = 10)
  private boolean скорее;

  @Option(names = "--all", descriptionKey = "all_events", order = 15)
  private boolean целиком;

  @Mixin private ФлагОтчёта папка = new ФлагОтчёта();
  @Mixin private ФлагСохранения сохранение = new ФлагСохранения();

  @Override
  String файл() {
    return файл;
  }

  @Override
  int ответить(Модель модель, Отчёт отчёт, Консоль консоль) throws IOException {
    var входы = new ArrayList<>(модель.файлы());
    входы.add(Path.of(план));
    сохранение.проверить(входы);
    папка.проверить(модель);
    var повтор = скорее ? модель.повторитьСкорее(Path.of(план)) : модель.повторить(Path.of(план));
    консоль.предупредить(повтор.предупреждения());
    сохранение.записать(повтор.сохранение(), повтор.нарушение().isEmpty(), входы, консоль);
    отчёт.повтор(повтор, целиком);
    папка.записать(
        входы, консоль, () -> СтраницаХроники.из(повтор, консоль.слова()).страница(имяФайла()));
    return повтор.нарушение().isEmpty() ? Выход.ОТВЕТ : Выход.НЕТ_ОТВЕТА;
  }
}
