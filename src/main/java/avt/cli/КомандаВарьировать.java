package avt.cli;

import avt.report.design.ОтветОтклика;
import avt.report.kit.page.Страница;
import avt.report.sweep.СтраницаВарьирования;
import avt.report.Отчёт;
import avt.Модель;
import avt.Ось;
import avt.Отклик;
import avt.Поручение;
import avt.Чувствительность;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Where a study's winner changes, or how the best player's result follows a value. */
@Command(name = "sweep")
final class КомандаВарьировать extends Команда {
  @Parameters(paramLabel = "STUDY|GAME", descriptionKey = "swept")
  private String файл = "";

  @Option(names = "--vary", paramLabel = "NAME=FROM..TO:STEP", order = 0)
  private List<String> записи = new ArrayList<>();

  @Option(names = "--no-cache", order = 21)
  private boolean безКеша;

  @Mixin private ФлагиПоиска флаги = new ФлагиПоиска();
  @Mixin private ФлагЛимита лимит = new ФлагЛимита();
  @Mixin private ФлагОтчёта папка = new ФлагОтчёта();

  @Override
  String файл() {
    return файл;
  }

  @Override
  int ответить(Модель модель, Отчёт отчёт, Консоль консоль) throws IOException {
    List<Path> входы = флаги.входы(модель);
    папка.проверить(входы, Страница.ФАЙЛ);
    List<Ось> оси = записи.stream().map(Ось::из).toList();
    if (флаги.заданы() || лимит.задан()) {
      Поручение поручение = флаги.поручение();
      Отклик итог = доПрерывания(модель, она -> она.варьировать(лимит.для(поручение), оси));
      отчёт.отклик(итог);
      папка.записать(входы, консоль, () -> new ОтветОтклика(итог, консоль.слова()).страница());
      return итог.точки().stream().anyMatch(точка -> точка.замер().значение().isPresent())
          ? Выход.ОТВЕТ
          : Выход.НЕТ_ОТВЕТА;
    }
    Чувствительность итог =
        доПрерывания(модель, она -> она.варьировать(флаги.настройки(безКеша), оси));
    отчёт.чувствительность(итог);
    папка.записать(входы, консоль, () -> new СтраницаВарьирования(итог, консоль.слова()).собрать());
    return итог.победители().isEmpty() ? Выход.НЕТ_ОТВЕТА : Выход.ОТВЕТ;
  }
}
