package avt;

import avt.app.compare.АнализСравнения;
import avt.app.compare.Варьирование;
import avt.app.compare.СерияПрогонов;
import avt.app.compare.Сопоставление;
import avt.app.design.АнализБаланса;
import avt.app.design.ВарьированиеИгры;
import avt.app.design.ПодборВех;
import avt.app.optimize.Оптимизация;
import avt.app.optimize.ОценкаСписка;
import avt.app.replay.Проигрыватель;
import avt.app.replay.СверкаПланов;
import avt.app.Выдача;
import avt.app.Конструкторы;
import avt.app.ПараметрыЗагрузки;
import avt.app.Партия;
import avt.app.ПереченьПравил;
import avt.document.ДоступКФайлам;
import avt.formula.Дробь;
import avt.input.ЛишниеИмена;
import avt.input.ЧтениеПлана;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.message.Сообщение;
import avt.strategy.Предупреждения;
import avt.strategy.Развёртка;
import avt.study.Гипотеза;
import avt.study.Исследование;
import avt.study.Сценарий;
import avt.world.ВремяОфлайн;
import avt.world.Мир;
import avt.world.Надзор;
import avt.world.План;
import avt.world.Тупики;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;

/**
 * A loaded game or study, and the way in to everything that avt does. Immutable and thread-safe.
 * Every method throws {@link ОшибкаВвода} on bad input.
 */
public final class Модель {
  static {
    Конструкторы.задать(
        new Конструкторы() {
          @Override
          public Пояснение пояснение(Сообщение сообщение) {
            return new Пояснение(сообщение);
          }

          @Override
          public Замечание замечание(Ошибка ошибка) {
            return Замечание.из(ошибка);
          }

          @Override
          public Сохранение сохранение(Партия партия, Мир мир) {
            return new Сохранение(партия, мир);
          }

          @Override
          public Хроника хроника(Мир начало, План план) {
            return new Хроника(начало, план);
          }

          @Override
          public Распорядок распорядок(
              Supplier<List<Распорядок.Строка>> строки,
              Supplier<Optional<Распорядок.Резервы>> резервы) {
            return new Распорядок(строки, резервы);
          }
        });
  }

  private final Партия партия;

  private Модель(Партия партия) {
    this.партия = партия;
  }

  /** Reads a game or a study, and the files that it names. */
  public static Модель загрузить(Path файл) {
    return загрузить(файл, Map.of());
  }

  /** Reads a game or a study with new values for some of its quantities or {@code define}s. */
  public static Модель загрузить(Path файл, Map<String, String> замены) {
    return загрузить(файл, замены, ДоступКФайлам.ДИСК::открыть);
  }

  /** The same, where this model and those made from it read every file through a store. */
  public static Модель загрузить(Path файл, Map<String, String> замены, Хранилище хранилище) {
    return сОтказом(
        () ->
            new Модель(
                Партия.открыть(
                    new ПараметрыЗагрузки(
                        хранилище::открыть,
                        файл,
                        замены,
                        Optional.empty(),
                        OptionalLong.empty(),
                        Optional.empty()),
                    Надзор.НИКАКОЙ)));
  }

  /** The same game, whose random draws follow from a seed. Without one, the seed is 0. */
  public Модель сЗерном(long зерно) {
    return из(партия.загрузка().сЗерном(зерно));
  }

  /** The same game, started from a saved world. New values apply on top of it. */
  public Модель сСохранением(Path файл) {
    return из(партия.загрузка().сСохранением(файл));
  }

  /** The same game, begun at a date and time, or at a time of day such as {@code 09:00}. */
  public Модель сНачаломЧасов(String начало) {
    return из(партия.загрузка().сНачаломЧасов(начало));
  }

  /** The same game, with someone to follow its long work. */
  public Модель сНаблюдателем(Наблюдатель наблюдатель) {
    return new Модель(
        партия.под(
            new Надзор() {
              @Override
              public void сообщить(double доля, Сообщение что) {
                наблюдатель.сообщить(доля, new Пояснение(что));
              }

              @Override
              public void рекорд(План план, Дробь значение, Optional<Дробь> граница) {
                наблюдатель.рекорд(
                    Выдача.число(значение), граница.map(Выдача::число), () -> Выдача.итог(план));
              }

              @Override
              public boolean хватит() {
                return наблюдатель.хватит();
              }
            }));
  }

  private Модель из(ПараметрыЗагрузки загрузка) {
    return сОтказом(() -> new Модель(Партия.открыть(загрузка, партия.надзор())));
  }

  /**
   * The game with no tables or templates, as maps, lists and strings in the form of a game file.
   */
  public Map<String, Object> развернуть() {
    return партия.содержимое().дерево();
  }

  /** What the file holds, and the scenarios that a study expands to. Nothing is planned. */
  public Описание описать() {
    return сОтказом(
        () -> {
          var перечни = ПереченьПравил.из(партия.начало().игра());
          if (партия.содержимое().исследование().isEmpty()) {
            return new Описание(
                паспорт(), false, List.of(), 0, List.of(), сТупиками(List.of()), перечни);
          }
          Исследование исследование = партия.исследование();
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
              паспорт(),
              true,
              гипотезы,
              гипотезы.isEmpty() ? сценарии.size() : 1 << гипотезы.size(),
              сценарии,
              сТупиками(Предупреждения.найти(исследование, развёрнутые, партия.начало())),
              перечни);
        });
  }

  private List<Замечание> сТупиками(List<Ошибка> предупреждения) {
    var все = new ArrayList<>(предупреждения);
    все.addAll(ЛишниеИмена.найти(партия.загрузка().доступ(), партия.содержимое()));
    все.addAll(Тупики.предупреждения(партия.начало()));
    партия.начало().механики().forEach(механика -> все.addAll(механика.предупреждения()));
    return все.stream().map(Замечание::из).toList();
  }

  /** Plans every scenario of a study, and ranks them. */
  public Сравнение сравнить(Настройки настройки) {
    return сОтказом(
        () -> Сопоставление.провести(партия(настройки), настройки.параметры()).сравнение());
  }

  /** Compares the scenarios under so many consecutive seeds, from this model's own. */
  public Испытания испытать(Настройки настройки, int прогонов) {
    return сОтказом(
        () -> СерияПрогонов.провести(партия(настройки), настройки.параметры(), прогонов));
  }

  /** Compares the scenarios, and follows each of them over time. */
  public Аналитика исследовать(Настройки настройки) {
    return сОтказом(() -> АнализСравнения.провести(партия(настройки), настройки.параметры()));
  }

  /** Replays the plan in a file from the game's start. */
  public Повтор повторить(Path план) {
    return сОтказом(
        () ->
            Проигрыватель.повторить(
                партия,
                ЧтениеПлана.прочитать(партия.загрузка().доступ(), план, партия.содержимое().игра()),
                false));
  }

  /** Replays steps from the game's start. Only their actions and units are read. */
  public Повтор повторить(List<Ход> план) {
    return сОтказом(
        () ->
            Проигрыватель.повторить(
                партия, Проигрыватель.записи(план, партия.содержимое().игра()), false));
  }

  /** Replays a plan or a typed list of actions, with the shortest wait before each order. */
  public Повтор повторитьСкорее(Path список) {
    return сОтказом(
        () ->
            Проигрыватель.повторить(
                партия,
                ЧтениеПлана.прочитатьСписок(
                    партия.загрузка().доступ(), список, партия.содержимое().игра()),
                true));
  }

  /** Replays steps, with the shortest wait before each order. */
  public Повтор повторитьСкорее(List<Ход> список) {
    return сОтказом(
        () ->
            Проигрыватель.повторить(
                партия, Проигрыватель.записи(список, партия.содержимое().игра()), true));
  }

  /** The same replay, with its finish at the first moment that a condition holds. */
  public Повтор довести(Повтор повтор, String условие) {
    return сОтказом(
        () -> Проигрыватель.довести(партия.сИтогами(List.of(условие)), повтор, условие));
  }

  /** Sets two replays side by side. The one that has earned more leads. */
  public Сверка сверить(Повтор мой, Повтор другой) {
    return сОтказом(() -> СверкаПланов.провести(партия, мой, другой, Optional.empty()));
  }

  /** The same, where the greater value of a formula leads. */
  public Сверка сверить(Повтор мой, Повтор другой, String мера) {
    return сОтказом(
        () ->
            СверкаПланов.провести(партия.сИтогами(List.of(мера)), мой, другой, Optional.of(мера)));
  }

  /** Lets periods ({@code 8}) or real time ({@code 48h}) pass, to the last tick that fits. */
  public Симуляция симулировать(String время) {
    return сОтказом(() -> new Симуляция(партия, время));
  }

  /** Closes the game for a time, in which it pays as its {@code offline} says. */
  public Симуляция симулироватьОфлайн(String время) {
    return сОтказом(
        () -> {
          Мир начало = партия.началоСЖурналом();
          return new Симуляция(
              партия,
              начало,
              ВремяОфлайн.провести(начало, партия.вПериодах(время, "--offline"), партия.надзор()));
        });
  }

  /**
   * One scenario of a comparison, with its stages, their rival plans and its steps.
   *
   * @param сценарий its name or its rank, as {@link Сравнение#сценарий} takes them
   */
  public ИтогСценария спланировать(Настройки настройки, String сценарий) {
    return сравнить(настройки).сценарий(сценарий);
  }

  /** Compares the scenarios at every combination of one or two axes' values, on all cores. */
  public Чувствительность варьировать(Настройки настройки, List<Ось> оси) {
    return сОтказом(
        () -> new Варьирование(партия(настройки), настройки.параметры(), оси).провести());
  }

  /** Searches all plans for the best, until a proof, the time limit or a request to stop. */
  public Оптимум оптимизировать(Поручение поручение) {
    return сОтказом(
        () -> new Оптимизация(партия, поручение.параметры(Поручение.ОБЫЧНЫЙ_ЛИМИТ)).провести());
  }

  /** Times the request's {@linkplain Поручение#сПланом own plan} on its terms, with no search. */
  public ОценкаПлана оценить(Поручение поручение) {
    return сОтказом(() -> new ОценкаСписка(партия, поручение.параметры(Duration.ZERO)).провести());
  }

  /**
   * How the game is paced for the best player. The time limit, 25 s unless given, is for all its
   * searches.
   */
  public Балансировка оценитьБаланс(Поручение поручение) {
    return сОтказом(
        () -> new АнализБаланса(партия, поручение.параметры(Duration.ofSeconds(25))).провести());
  }

  /**
   * Finds the values at which the best player meets some targets. The first request's time limit is
   * for them all; unless given, it is 12 s for each.
   */
  public Подбор подобрать(List<Ориентир> ориентиры) {
    Duration обычный = Duration.ofSeconds(12L * ориентиры.size());
    return сОтказом(
        () ->
            new ПодборВех(
                    партия,
                    ориентиры.stream()
                        .map(
                            он ->
                                new ПодборВех.Запись(
                                    он.поручение().параметры(обычный), он.диапазон(), он.цель()))
                        .toList())
                .провести());
  }

  /**
   * Searches at every point of a grid of one or two values. The time limit is for the whole sweep;
   * without one it takes about 5 s, and 0.15 s for each point.
   */
  public Отклик варьировать(Поручение поручение, List<Ось> оси) {
    return сОтказом(
        () ->
            new ВарьированиеИгры(
                    партия,
                    поручение.параметры(ВарьированиеИгры.обычныйЛимит(оси)),
                    оси,
                    поручение.лимитЗадан())
                .провести());
  }

  /**
   * Each quantity over time along a plan, as in {@link Аналитика.Динамика}. The lines end at the
   * first illegal step.
   */
  public Map<String, List<Аналитика.Точка>> проследить(List<Ход> план) {
    return сОтказом(() -> Проигрыватель.проследить(партия, план));
  }

  /** Every file that was read. */
  public List<Path> файлы() {
    return партия.файлы();
  }

  /** What is needed to present this game's results. */
  public Паспорт паспорт() {
    return партия.паспорт();
  }

  private Партия партия(Настройки настройки) {
    return настройки.параметры().игрок().партия(партия, List.of());
  }

  Партия партия() {
    return партия;
  }

  static <Т> Т сОтказом(Supplier<Т> работа) {
    try {
      return работа.get();
    } catch (Отказ отказ) {
      throw new ОшибкаВвода(отказ);
    }
  }
}
