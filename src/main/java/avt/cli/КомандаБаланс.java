package avt.cli;

import avt.report.design.СтраницаБаланса;
import avt.report.kit.page.Страница;
import avt.report.Отчёт;
import avt.Балансировка;
import avt.Модель;
import avt.Поручение;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** How a game is paced when it is played well. */
@Command(name = "balance")
final class КомандаБаланс extends Команда {
  @Parameters(paramLabel = "GAME", descriptionKey = "game")
  private String файл = "";

  @Mixin private ФлагиПоиска флаги = new ФлагиПоиска();
  @Mixin private ФлагЛимита лимит = new ФлагЛимита();
  @Mixin private ФлагОтчёта папка = new ФлагОтчёта();

  @Override
  String файл() {
    return файл;
  }

  @Override
  int ответить(Модель модель, Отчёт отчёт, Консоль консоль) throws IOException {
    Поручение поручение = флаги.поручение();
    List<Path> входы = флаги.входы(модель);
    папка.проверить(входы, Страница.ФАЙЛ);
    Балансировка итог = доПрерывания(модель, она -> она.оценитьБаланс(лимит.для(поручение)));
    отчёт.балансировка(итог);
    папка.записать(входы, консоль, () -> new СтраницаБаланса(итог, консоль.слова()).собрать());
    return итог.лучший().значение().isPresent() ? Выход.ОТВЕТ : Выход.НЕТ_ОТВЕТА;
  }
}
