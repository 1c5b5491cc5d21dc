package avt.cli;

import avt.report.compare.СтраницаСравнения;
import avt.report.plan.Выборка;
import avt.report.Отчёт;
import avt.Аналитика;
import avt.ИтогЭтапа;
import avt.Модель;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What to click in one scenario of a comparison. */
@Command(name = "plan")
final class КомандаПлан extends Команда {
  @Parameters(paramLabel = "STUDY", descriptionKey = "study")
  private String файл = "";

  @Option(names = "--scenario", paramLabel = "NAME_OR_RANK", order = 1)
  private @Nullable String имя;

  @Option(names = "--stage", paramLabel = "N", order = 2)
  private @Nullable String этап;

  @Option(names = "--rival", paramLabel = "N", order = 3)
  private @Nullable String соперник;

  @Option(names = "--all", order = 4)
  private boolean целиком;

  @Mixin private ФлагиСравнения флаги = new ФлагиСравнения();
  @Mixin private ФлагКеша кеш = new ФлагКеша();
  @Mixin private ФлагОтчёта папка = new ФлагОтчёта();
  @Mixin private ФлагКалендаря календарь = new ФлагКалендаря();

  @Override
  String файл() {
    return файл;
  }

  @Override
  int ответить(Модель модель, Отчёт отчёт, Консоль консоль) throws IOException {
    var номерЭтапа = номер("--stage", этап);
    var номерСоперника = номер("--rival", соперник);
    var настройки = кеш.к(флаги.настройки());
    календарь.проверить(модель, модель.файлы());
    var аналитика = папка.исследовать(модель, настройки);
    var сравнение = аналитика.map(Аналитика::сравнение).orElseGet(() -> модель.сравнить(настройки));
    ФлагКеша.предупредить(сравнение, консоль);
    var сценарий = имя == null ? сравнение.сценарии().get(0) : сравнение.сценарий(имя);
    if (номерЭтапа.orElse(0) > сценарий.этапы().size()) {
      throw new ОшибкаВызова(
          "cli.stage",
          номерЭтапа.orElseThrow(),
          сценарий.имя(),
          консоль.слова().счёт("stage", сценарий.этапы().size()));
    }
    if (номерСоперника.isPresent()) {
      номерЭтапа = этапСоперника(сценарий.этапы(), номерЭтапа, номерСоперника.orElseThrow());
    }
    отчёт.план(new Выборка(сравнение, сценарий, номерЭтапа, номерСоперника, целиком));
    календарь.записать(сравнение.паспорт(), сценарий.распорядок(), модель.файлы(), консоль);
    папка.записать(
        модель.файлы(),
        консоль,
        () -> СтраницаСравнения.из(аналитика.orElseThrow(), сценарий, имяФайла(), консоль.слова()));
    return сценарий.действителен() ? Выход.ОТВЕТ : Выход.НЕТ_ОТВЕТА;
  }

  /** The stage that was asked for, or else the first one that has such a rival. */
  private static OptionalInt этапСоперника(
      List<ИтогЭтапа> этапы, OptionalInt заданный, int соперник) {
    int наибольший = 0;
    for (int номер = заданный.orElse(1); номер <= заданный.orElse(этапы.size()); номер++) {
      наибольший = Math.max(наибольший, этапы.get(номер - 1).планы().size());
      if (наибольший >= соперник) {
        return OptionalInt.of(номер);
      }
    }
    throw new ОшибкаВызова("cli.rival", соперник, наибольший);
  }
}
