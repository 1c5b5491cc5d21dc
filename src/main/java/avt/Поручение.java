package avt;

import avt.app.replay.Проигрыватель;
import avt.app.ПараметрыПоиска;
import avt.app.Партия;
import avt.input.ЗаписьШага;
import avt.input.ЧтениеПлана;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.Длительность;
import com.google.common.base.Preconditions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** What to search for, and on what terms. Immutable: each method returns a changed copy. */
public final class Поручение {
  /** How long a search may take unless it is given a limit. */
  public static final Duration ОБЫЧНЫЙ_ЛИМИТ = Duration.ofSeconds(15);

  private final String формула;
  private final boolean наВремя;
  private final Optional<String> горизонт;
  private List<ПараметрыПоиска.Веха> вехи = List.of();
  private OptionalInt пределДействий = OptionalInt.empty();
  private Настройки заходы = Настройки.ОБЫЧНЫЕ;
  private Optional<Duration> лимит = Optional.empty();
  private boolean парето;
  private OptionalInt прогонов = OptionalInt.empty();
  private Optional<Function<Партия, List<ЗаписьШага>>> план = Optional.empty();

  private Поручение(String формула, boolean наВремя, Optional<String> горизонт) {
    this.формула = формула;
    this.наВремя = наВремя;
    this.горизонт = горизонт;
  }

  /** A formula's greatest value at a time in periods ({@code 8}) or real time ({@code 48h}). */
  public static Поручение максимум(String формула, String горизонт) {
    return new Поручение(формула, false, Optional.of(горизонт));
  }

  /** The earliest time at which a condition holds. */
  public static Поручение скорее(String условие) {
    return new Поручение(условие, true, Optional.empty());
  }

  /** The same, where a plan that passes a deadline is no answer. */
  public static Поручение скорее(String условие, String срок) {
    return new Поручение(условие, true, Optional.of(срок));
  }

  /**
   * Reads a time limit, such as {@code 2m}. A bare number is seconds.
   *
   * @throws ОшибкаВвода if it is not a positive real time
   */
  public static Duration прочитатьЛимит(String текст) {
    return Длительность.поЧасам(текст)
        .orElseThrow(
            () ->
                new ОшибкаВвода(
                    new Отказ(Место.целиком("--time-limit"), "optimize.time_limit", текст)));
  }

  private Поручение копия(Consumer<Поручение> перемена) {
    var копия = new Поручение(формула, наВремя, горизонт);
    копия.вехи = вехи;
    копия.пределДействий = пределДействий;
    копия.заходы = заходы;
    копия.лимит = лимит;
    копия.парето = парето;
    копия.прогонов = прогонов;
    копия.план = план;
    перемена.accept(копия);
    return копия;
  }

  /** Adds a milestone: a condition that must hold at some moment, no later than a time. */
  public Поручение сВехой(String условие, String срок) {
    var больше =
        Stream.concat(вехи.stream(), Stream.of(new ПараметрыПоиска.Веха(условие, срок))).toList();
    return копия(новое -> новое.вехи = больше);
  }

  /** Limits the plan's length. Each wait counts, the closing one too. */
  public Поручение сПределомДействий(int действий) {
    Preconditions.checkArgument(действий >= 0, "a negative limit of actions: %s", действий);
    return копия(новое -> новое.пределДействий = OptionalInt.of(действий));
  }

  /** Takes the player's hours, standing conditions and bans from a comparison's settings. */
  public Поручение сИгроком(Настройки настройки) {
    return копия(новое -> новое.заходы = настройки);
  }

  /** The player stays for so long at each check-in. */
  public Поручение сВизитом(String время) {
    return сИгроком(заходы.сВизитом(время));
  }

  /** Adds a condition that must hold after every tick and every order. */
  public Поручение сУсловием(String условие) {
    return сИгроком(заходы.сУсловием(условие));
  }

  /** The player never orders an action. */
  public Поручение безДействия(String действие) {
    return сИгроком(заходы.безДействия(действие));
  }

  /** The player acts at the start, and then once in every {@code 6h}, or at {@code 07:00,19:00}. */
  public Поручение сЗаходами(String интервал) {
    return копия(новое -> новое.заходы = заходы.сЗаходами(интервал));
  }

  /** Drops the check-ins that fall in some hours of each day, such as {@code 23:00-07:00}. */
  public Поручение соСном(String часы) {
    return копия(новое -> новое.заходы = заходы.соСном(часы));
  }

  /** Leaves the game running between check-ins, even if it has {@code offline}. */
  public Поручение неЗакрывая() {
    return копия(новое -> новое.заходы = заходы.неЗакрывая());
  }

  /**
   * Where chance has a part, plays under so many consecutive seeds: see {@link Оптимум#прогоны}.
   */
  public Поручение сПрогонами(int сколько) {
    return копия(новое -> новое.прогонов = OptionalInt.of(сколько));
  }

  /** Returns the best that has been found once so much real time has passed. */
  public Поручение сЛимитомВремени(Duration время) {
    Preconditions.checkArgument(!время.isNegative(), "a negative time limit: %s", время);
    return копия(новое -> новое.лимит = Optional.of(время));
  }

  /** Also finds what shorter plans reach, within the same time limit. */
  public Поручение сПарето() {
    return копия(новое -> новое.парето = true);
  }

  /**
   * Starts from the plan or typed list of orders in a file, which is read when the search begins.
   * The result is never worse, and {@link Оптимум#доработка} compares the two. A game with chance
   * refuses it.
   */
  public Поручение сПланом(Path файл) {
    return копия(
        новое ->
            новое.план =
                Optional.of(
                    партия ->
                        ЧтениеПлана.прочитатьСписок(
                            партия.загрузка().доступ(), файл, партия.начало().игра())));
  }

  /** The same for steps in memory. Only their actions and units are read. */
  public Поручение сПланом(List<Ход> ходы) {
    List<Ход> свои = List.copyOf(ходы);
    return копия(
        новое ->
            новое.план = Optional.of(партия -> Проигрыватель.записи(свои, партия.начало().игра())));
  }

  /** With the time limit that holds unless it has been given one. */
  ПараметрыПоиска параметры(Duration обычный) {
    return new ПараметрыПоиска(
        формула,
        наВремя,
        горизонт,
        вехи,
        пределДействий,
        заходы.параметры().игрок(),
        лимит.orElse(обычный),
        парето,
        прогонов,
        план);
  }

  boolean лимитЗадан() {
    return лимит.isPresent();
  }
}
