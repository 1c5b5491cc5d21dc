package avt;

import avt.input.ЧтениеРасписания;

import avt.formula.Дробь;
import avt.input.Длительность;
import avt.input.Загрузчик;
import avt.input.Содержимое;
import avt.input.ЧтениеПлана;
import avt.message.Место;
import avt.message.Отказ;
import avt.strategy.ПЧВСА;
import avt.strategy.Предупреждения;
import avt.strategy.Развёртка;
import avt.study.Гипотеза;
import avt.study.Исследование;
import avt.study.Сценарий;
import avt.world.Мир;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A loaded game or study, and the way in to everything that avt does. Immutable and thread-safe.
 * Every method throws {@link ОшибкаВвода} on bad input.
 */
public final class Модель {
  private final Path файл;
  private final Содержимое содержимое;
  private final Паспорт паспорт;

  private Модель(Path файл, Содержимое содержимое) {
    this.файл = файл;
    this.содержимое = содержимое;
    паспорт = Выдача.паспорт(содержимое);
  }

  /** Reads a game or a study, and the files that it names. */
  public static Модель загрузить(Path файл) {
    return загрузить(файл, Map.of());
  }

  /** Reads a game or a study with new values for some of its quantities or {@code define}s. */
  public static Модель загрузить(Path файл, Map<String, String> замены) {
    return сОтказом(() -> new Модель(файл, Загрузчик.загрузить(файл, замены)));
  }

  /** What the file holds, and the scenarios that a study expands to. Nothing is planned. */
  public Описание описать() {
    return сОтказом(
        () -> {
          if (содержимое.исследование().isEmpty()) {
            return new Описание(паспорт, false, List.of(), 0, List.of(), List.of());
          }
          Исследование исследование = исследование();
          List<Сценарий> развёрнутые = Развёртка.сценарии(исследование);
          var сценарии =
              развёрнутые.stream()
                  .map(
                      сценарий ->
                          new Описание.Вариант(
                              сценарий.имя(),
                              сценарий.выбор(),
                              сценарий.этапы().stream().map(Выдача::замысел).toList()))
                  .toList();
          var гипотезы = исследование.гипотезы().stream().map(Гипотеза::имя).toList();
          return new Описание(
              паспорт,
              true,
              гипотезы,
              гипотезы.isEmpty() ? сценарии.size() : 1 << гипотезы.size(),
              сценарии,
              Предупреждения.найти(исследование, развёрнутые, начало()).stream()
                  .map(Замечание::из)
                  .toList());
        });
  }

  /** Plans every scenario of a study, and ranks them. */
  public Сравнение сравнить(Настройки настройки) {
    return сОтказом(
        () -> {
          Исследование исследование = исследование();
          Optional<Дробь> горизонт =
              настройки
                  .горизонт()
                  .map(
                      время ->
                          Длительность.вПериодах(
                              время, содержимое.игра().часы(), Место.целиком("--horizon")));
          return Выдача.сравнение(
              паспорт,
              исследование,
              new ПЧВСА(исследование, горизонт, ЧтениеРасписания.прочитать(Optional.ofNullable(System.getProperty("ci")), Optional.empty(), содержимое.игра().часы(), Дробь.НОЛЬ), настройки.кеш()).выработатьИстину(начало()));
        });
  }

  /** Replays the plan in a file from the game's start. */
  public Повтор повторить(Path план) {
    return сОтказом(
        () ->
            Проигрыватель.повторить(
                паспорт, начало(), ЧтениеПлана.прочитать(план, содержимое.игра())));
  }

  /** Replays steps from the game's start. Only their actions and units are read. */
  public Повтор повторить(List<Ход> план) {
    return сОтказом(
        () ->
            Проигрыватель.повторить(
                паспорт, начало(), Проигрыватель.записи(план, содержимое.игра())));
  }

  /**
   * One scenario of a comparison, with its stages, their rival plans and its steps.
   *
   * @param сценарий its name or its rank, as {@link Сравнение#сценарий} takes them
   */
  public ИтогСценария спланировать(Настройки настройки, String сценарий) {
    return сравнить(настройки).сценарий(сценарий);
  }

  /** Every file that was read. */
  public List<Path> файлы() {
    return содержимое.файлы();
  }

  private Мир начало() {
    return Мир.нулевой(содержимое.игра());
  }

  private Исследование исследование() {
    return содержимое.исследование().orElseThrow(() -> Загрузчик.нужноИсследование(файл));
  }

  private static <Т> Т сОтказом(Supplier<Т> работа) {
    try {
      return работа.get();
    } catch (Отказ отказ) {
      throw new ОшибкаВвода(отказ);
    }
  }
}
