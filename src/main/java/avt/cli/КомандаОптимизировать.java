package avt.cli;

import avt.report.optimize.СтраницаПоиска;
import avt.report.Отчёт;
import avt.Модель;
import avt.Оптимум;
import avt.Поручение;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The best plan, with no scenario given. */
@Command(name = "optimize")
final class КомандаОптимизировать extends Команда {
  @Parameters(paramLabel = "GAME", descriptionKey = "game")
  private String файл = "";

  @Mixin private ФлагиПоиска флаги = new ФлагиПоиска();

  @Option(names = "--pareto", order = 8)
  private boolean парето;

  @Mixin private ФлагЛимита лимит = new ФлагЛимита();

  @Option(names = "--all", order = 9)
  private boolean целиком;

  @Mixin private ФлагОтчёта папка = new ФлагОтчёта();
  @Mixin private ФлагКалендаря календарь = new ФлагКалендаря();
  @Mixin private ФлагСохранения сохранение = new ФлагСохранения();

  @Override
  String файл() {
    return файл;
  }

  @Override
  int ответить(Модель модель, Отчёт отчёт, Консоль консоль) throws IOException {
    Поручение поручение = парето ? флаги.поручение().сПарето() : флаги.поручение();
    List<Path> входы = флаги.входы(модель);
    сохранение.проверить(входы);
    папка.проверить(модель);
    календарь.проверить(модель, входы);
    папка.проверить(входы, СтраницаПоиска.ДАННЫЕ);
    Оптимум оптимум =
        доПрерывания(
            модель, она -> она.оптимизировать(поручение.сЛимитомВремени(лимит.осталось())));
    оптимум.доработка().ifPresent(доработка -> консоль.предупредить(доработка.предупреждения()));
    boolean найден = оптимум.значение().isPresent();
    сохранение.записать(оптимум.сохранение(), найден, входы, консоль);
    отчёт.оптимум(оптимум, целиком);
    календарь.записать(оптимум.паспорт(), оптимум.распорядок(), входы, консоль);
    папка.записать(
        входы,
        консоль,
        () ->
            СтраницаПоиска.из(
                оптимум, модель.проследить(оптимум.итог().план()), имяФайла(), консоль.слова()));
    return найден ? Выход.ОТВЕТ : Выход.НЕТ_ОТВЕТА;
  }
}
