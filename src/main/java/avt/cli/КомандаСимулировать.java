package avt.cli;

import avt.report.simulate.СтраницаХроники;
import avt.report.Отчёт;
import avt.Модель;
import avt.Симуляция;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What becomes of a world that nobody plays. */
@Command(name = "simulate")
final class КомандаСимулировать extends Команда {
  @Parameters(paramLabel = "GAME", descriptionKey = "game")
  private String файл = "";

  @Option(names = "--for", paramLabel = "TIME", order = 10)
  private @Nullable String время;

  @Option(names = "--offline", paramLabel = "TIME", order = 11)
  private @Nullable String офлайн;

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
    сохранение.проверить(модель.файлы());
    папка.проверить(модель);
    var симуляция = симулировать(модель);
    boolean дошли = симуляция.остановка().isEmpty();
    сохранение.записать(симуляция.сохранение(), дошли, модель.файлы(), консоль);
    отчёт.симуляция(симуляция, целиком);
    папка.записать(
        модель.файлы(),
        консоль,
        () -> СтраницаХроники.из(симуляция, консоль.слова()).страница(имяФайла()));
    return дошли ? Выход.ОТВЕТ : Выход.НЕТ_ОТВЕТА;
  }

  private Симуляция симулировать(Модель модель) {
    if (время != null && офлайн == null) {
      return модель.симулировать(время);
    }
    if (офлайн != null && время == null) {
      return модель.симулироватьОфлайн(офлайн);
    }
    throw new ОшибкаВызова("offline.one_time");
  }
}
