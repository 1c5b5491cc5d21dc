package avt.cli;

import avt.report.compare.СтраницаИспытаний;
import avt.report.compare.СтраницаСравнения;
import avt.report.Отчёт;
import avt.Аналитика;
import avt.Модель;
import avt.Настройки;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which strategy wins. */
@Command(name = "compare")
final class КомандаСравнить extends Команда {
  @Parameters(paramLabel = "STUDY", descriptionKey = "study")
  private String файл = "";

  @Mixin private ФлагиСравнения флаги = new ФлагиСравнения();
  @Mixin private ФлагКеша кеш = new ФлагКеша();

  @Option(names = "--bound", order = 30)
  private boolean граница;

  @Option(names = "--runs", paramLabel = "N", order = 29)
  private @Nullable String прогонов;

  @Mixin private ФлагЛимита лимит = new ФлагЛимита();
  @Mixin private ФлагОтчёта папка = new ФлагОтчёта();
  @Mixin private ФлагКалендаря календарь = new ФлагКалендаря();

  @Override
  String файл() {
    return файл;
  }

  @Override
  int ответить(Модель модель, Отчёт отчёт, Консоль консоль) throws IOException {
    var настройки = настройки();
    if (прогонов != null) {
      if (календарь.задан()) {
        throw new ОшибкаВызова("orders.ics.runs");
      }
      return испытать(модель, отчёт, консоль, номер("--runs", прогонов).orElseThrow());
    }
    календарь.проверить(модель, модель.файлы());
    var аналитика = папка.исследовать(модель, настройки);
    var сравнение = аналитика.map(Аналитика::сравнение).orElseGet(() -> модель.сравнить(настройки));
    ФлагКеша.предупредить(сравнение, консоль);
    отчёт.сравнение(сравнение);
    календарь.записать(
        сравнение.паспорт(), сравнение.сценарии().get(0).распорядок(), модель.файлы(), консоль);
    папка.записать(
        модель.файлы(),
        консоль,
        () ->
            СтраницаСравнения.из(
                аналитика.orElseThrow(), сравнение.сценарии().get(0), имяФайла(), консоль.слова()));
    return сравнение.победитель().isPresent() ? Выход.ОТВЕТ : Выход.НЕТ_ОТВЕТА;
  }

  private int испытать(Модель модель, Отчёт отчёт, Консоль консоль, int сколько)
      throws IOException {

    папка.проверить(модель);
    var итог = модель.испытать(настройки(), сколько);
    отчёт.испытания(итог);
    папка.записать(модель.файлы(), консоль, new СтраницаИспытаний(итог, консоль.слова())::собрать);
    return итог.победитель().isPresent() ? Выход.ОТВЕТ : Выход.НЕТ_ОТВЕТА;
  }

  private Настройки настройки() {
    if (лимит.задан() && !граница) {
      throw new ОшибкаВызова("optimize.limit_alone");
    }
    var настройки = кеш.к(флаги.настройки());
    return граница ? настройки.сГраницей(лимит.время()) : настройки;
  }
}
