package avt.cli;

import avt.report.optimize.СтраницаПоиска;
import avt.report.Отчёт;
import avt.Модель;
import avt.Оптимум;
import avt.Поручение;
import com.google.common.collect.Comparators;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The best plan, with no scenario given. */
@Command(name = "optimize")
final class КомандаОптимизировать extends Команда {
  /** Left out of the limit for Java's start and for the output, but never over a tenth of it. */
  private static final Duration ЗАПАС = Duration.ofMillis(500);

  /** A limit that reading the files has used up still leaves the search a quarter of itself. */
  private static final int НАИМЕНЬШАЯ_ДОЛЯ = 4;

  private final long начата = System.nanoTime();

  @Parameters(paramLabel = "GAME", descriptionKey = "game")
  private String файл = "";

  @Mixin private ФлагиПоиска флаги = new ФлагиПоиска();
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
    Поручение поручение = флаги.поручение();
    var входы = new ArrayList<>(модель.файлы());
    флаги.план().ifPresent(входы::add);
    сохранение.проверить(входы);
    папка.проверить(модель);
    календарь.проверить(модель, входы);
    папка.проверить(входы, СтраницаПоиска.ДАННЫЕ);
    Оптимум оптимум;
    try (var прерывание = Прерывание.ловить(наблюдатель())) {
      оптимум =
          модель.сНаблюдателем(прерывание).оптимизировать(поручение.сЛимитомВремени(осталось()));
    }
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

  private Duration осталось() {
    Duration всего = лимит.время();
    return Comparators.max(
        всего.dividedBy(НАИМЕНЬШАЯ_ДОЛЯ),
        всего
            .minus(Comparators.min(ЗАПАС, всего.dividedBy(10)))
            .minusNanos(System.nanoTime() - начата));
  }
}
