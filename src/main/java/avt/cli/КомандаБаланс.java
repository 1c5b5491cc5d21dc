package avt.cli;

import java.util.List;
import avt.Поручение;
import avt.report.kit.page.Страница;
import avt.report.Отчёт;
import avt.report.design.СтраницаБаланса;
import picocli.CommandLine.Parameters;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import avt.Балансировка;
import picocli.CommandLine.Command;
import java.io.IOException;
import avt.Модель;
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
