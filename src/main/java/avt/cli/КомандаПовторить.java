package avt.cli;

import avt.report.simulate.СтраницаХроники;
import avt.report.Отчёт;
import avt.Модель;
import avt.Повтор;
import avt.Сверка;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Whether a plan is legal, and where it leads. */
@Command(name = "replay")
final class КомандаПовторить extends Команда {
  @Parameters(index = "0", paramLabel = "GAME", descriptionKey = "game")
  private String файл = "";

  @Parameters(index = "1", paramLabel = "PLAN", descriptionKey = "plan")
  private String план = "";

  @Option(names = "--asap", order = 10)
  private boolean скорее;

  @Option(names = "--until", paramLabel = "CONDITION", descriptionKey = "replay_until", order = 11)
  private @Nullable String условие;

  @Option(names = "--against", paramLabel = "PLAN", order = 12)
  private @Nullable String другой;

  @Option(names = "--by", paramLabel = "FORMULA", order = 13)
  private @Nullable String мера;

  @Option(names = "--all", descriptionKey = "all_events", order = 15)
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
    var входы = new ArrayList<>(модель.файлы());
    входы.add(Path.of(план));
    Optional<Path> чужой = Optional.ofNullable(другой).map(Path::of);
    чужой.ifPresent(входы::add);
    if (мера != null && чужой.isEmpty()) {
      throw new ОшибкаВызова("against.by_alone");
    }
    сохранение.проверить(входы);
    папка.проверить(модель);
    календарь.проверить(модель, входы);
    Повтор повтор = повторить(модель, Path.of(план), консоль);
    Optional<Сверка> сверка =
        чужой
            .map(его -> повторить(модель, его, консоль))
            .map(
                его ->
                    мера == null ? модель.сверить(повтор, его) : модель.сверить(повтор, его, мера));
    сохранение.записать(повтор.сохранение(), повтор.нарушение().isEmpty(), входы, консоль);
    if (сверка.isPresent()) {
      отчёт.сверка(сверка.get(), целиком);
    } else {
      отчёт.повтор(повтор, целиком);
    }
    календарь.записать(повтор.паспорт(), повтор.распорядок(), входы, консоль);
    папка.записать(
        входы,
        консоль,
        () ->
            сверка
                .map(она -> СтраницаХроники.из(она, консоль.слова()))
                .orElseGet(() -> СтраницаХроники.из(повтор, консоль.слова()))
                .страница(имяФайла()));
    return дошёл(повтор) && сверка.map(она -> дошёл(она.другой())).orElse(true)
        ? Выход.ОТВЕТ
        : Выход.НЕТ_ОТВЕТА;
  }

  private Повтор повторить(Модель модель, Path путь, Консоль консоль) {
    Повтор повтор = скорее ? модель.повторитьСкорее(путь) : модель.повторить(путь);
    консоль.предупредить(повтор.предупреждения());
    return условие == null || повтор.нарушение().isPresent()
        ? повтор
        : модель.довести(повтор, условие);
  }

  private static boolean дошёл(Повтор повтор) {
    return повтор.финиш().isPresent();
  }
}
