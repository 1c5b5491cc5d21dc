package avt.cli;

import avt.report.Отчёт;
import avt.Модель;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Which strategy wins. */
@Command(name = "compare")
final class КомандаСравнить extends Команда {
  @Parameters(paramLabel = "STUDY", descriptionKey = "study")
  private String файл = "";

  @Mixin private ФлагиСравнения флаги = new ФлагиСравнения();
  @Mixin private ФлагКеша кеш = new ФлагКеша();

  @Override
  String файл() {
    return файл;
  }

  @Override
  int ответить(Модель модель, Отчёт отчёт, Консоль консоль) throws IOException {
    var сравнение = модель.сравнить(кеш.к(флаги.настройки()));
    ФлагКеша.предупредить(сравнение, консоль);
    отчёт.сравнение(сравнение);
    return сравнение.победитель().isPresent() ? Выход.ОТВЕТ : Выход.НЕТ_ОТВЕТА;
  }
}
