package avt.cli;

import avt.report.sweep.СтраницаВарьирования;
import avt.report.Отчёт;
import avt.Модель;
import avt.Ось;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where the winner changes. */
@Command(name = "sweep")
final class КомандаВарьировать extends Команда {
  @Parameters(paramLabel = "STUDY", descriptionKey = "study")
  private String файл = "";

  @Option(names = "--vary", paramLabel = "NAME=FROM..TO:STEP", order = 10)
  private List<String> оси = new ArrayList<>();

  @Mixin private ФлагиСравнения флаги = new ФлагиСравнения();

  @Mixin private ФлагОтчёта папка = new ФлагОтчёта();

  @Override
  String файл() {
    return файл;
  }

  @Override
  int ответить(Модель модель, Отчёт отчёт, Консоль консоль) throws IOException {
    папка.проверить(модель);
    var итог = модель.варьировать(флаги.настройки(), оси.stream().map(Ось::из).toList());
    отчёт.чувствительность(итог);
    папка.записать(
        модель.файлы(), консоль, () -> new СтраницаВарьирования(итог, консоль.слова()).собрать());
    return итог.победители().isEmpty() ? Выход.НЕТ_ОТВЕТА : Выход.ОТВЕТ;
  }
}
