package avt.cli;

import avt.report.design.ОтветПодбора;
import avt.report.kit.page.Страница;
import avt.report.Отчёт;
import avt.Модель;
import avt.Ориентир;
import avt.Подбор;
import avt.Поручение;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The value at which the best player meets a target. */
@Command(name = "tune")
final class КомандаПодобрать extends Команда {
  @Parameters(paramLabel = "GAME", descriptionKey = "game")
  private String файл = "";

  @Option(names = "--vary", paramLabel = "NAME=FROM..TO", order = 0)
  private List<String> диапазоны = new ArrayList<>();

  @Option(names = "--target", paramLabel = "TIME|VALUE", order = 2)
  private List<String> цели = new ArrayList<>();

  @Mixin private ФлагиПоиска флаги = new ФлагиПоиска();
  @Mixin private ФлагЛимита лимит = new ФлагЛимита();
  @Mixin private ФлагОтчёта папка = new ФлагОтчёта();

  @Override
  String файл() {
    return файл;
  }

  @Override
  int ответить(Модель модель, Отчёт отчёт, Консоль консоль) throws IOException {
    List<Поручение> поручения = флаги.поручения();
    if (диапазоны.size() != поручения.size() || цели.size() != поручения.size()) {
      throw new ОшибкаВызова("tune.counts", диапазоны.size(), поручения.size(), цели.size());
    }
    List<Path> входы = флаги.входы(модель);
    папка.проверить(входы, Страница.ФАЙЛ);
    List<Ориентир> ориентиры =
        IntStream.range(0, цели.size())
            .mapToObj(и -> new Ориентир(лимит.для(поручения.get(и)), диапазоны.get(и), цели.get(и)))
            .toList();
    Подбор итог = доПрерывания(модель, она -> она.подобрать(ориентиры));
    отчёт.подбор(итог);
    папка.записать(входы, консоль, () -> new ОтветПодбора(итог, консоль.слова()).страница());
    return итог.статус() == Подбор.Статус.ПОДОБРАНО || итог.статус() == Подбор.Статус.СКАЧОК
        ? Выход.ОТВЕТ
        : Выход.НЕТ_ОТВЕТА;
  }
}
