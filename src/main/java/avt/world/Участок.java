package avt.world;

import avt.formula.Границы;
import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.message.Сообщение;
import avt.rules.Производство;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stretch of time after a world in which rates, caps and the tick stay fixed, no mechanic acts
 * and nothing falls due. Any tick of it is found in constant time. A count of ticks that is null
 * means "never".
 */
public final class Участок {
  private static final int УЧАСТКОВ_НА_ВЕСТЬ = 1024;
  private static final int ШАГАЮЩИХ_НА_ВЕСТЬ = 16;

  private final Мир мир;
  private final Дробь такт;

  /** How far a tick moves the clock: its length, or more while the game is closed. */
  private final Дробь поЧасам;

  private final Дробь работа;
  private final @Nullable Закрытие закрытие;
  private final @Nullable Поток[] потоки;
  private @Nullable List<Выплата> выплаты;
  private @Nullable List<Механика.Движение> движения;
  private @Nullable Map<Переменная, Рамки> неподвижные;
  private Consumer<Дробь> слушатель = прошло -> {};
  private IntConsumer счётчик = работа -> {};

  private boolean шагает;

  private Участок(Мир мир, Дробь такт, Дробь поЧасам) {
    Закрытие прежнее = мир.уклад.закрытие();
    закрытие = прежнее == null ? null : прежнее.впереди(мир, такт);
    работа = закрытие == null ? такт : закрытие.работа(мир.время(), такт);
    this.поЧасам = поЧасам;
    this.мир = мир;
    this.такт = такт;
    потоки = new Поток[мир.игра().величины().size()];
    String прежняя = "";
    Дробь скорость = Дробь.НОЛЬ;
    for (Производство производство : мир.игра().производства()) {
      int величина = производство.величина();
      // Cash and lifetime earnings often share one long formula.
      if (!производство.скорость().текст().equals(прежняя)) {
        прежняя = производство.скорость().текст();
        скорость = производство.скорость().значение(мир);
      }
      if (!скорость.ноль() && !работа.ноль() && !ведётся(величина)) {
        Дробь потолок =
            производство.потолок().isPresent() ? производство.потолок().get().значение(мир) : null;
        потоки[величина] =
            new Поток(
                мир.величина(величина),
                мир.состояние.остаток(величина),
                скорость.умножить(работа),
                потолок,
                производство.дно().orElse(null));
      }
    }
  }

  /** The stretch that starts at a world; empty if its clock cannot tick. */
  public static Optional<Участок> от(Мир мир) {
    Дробь тактов = мир.игра().часы().тактовВПериоде().значение(мир);
    if (тактов.знак() <= 0) {
      return Optional.empty();
    }
    Дробь такт = Дробь.ОДИН.разделить(тактов);
    return Optional.of(new Участок(мир, такт, такт));
  }

  /** The same stretch, with ticks that come at a positive share of the usual pace. */
  Участок вТемпе(Дробь темп) {
    return темп.equals(Дробь.ОДИН) ? this : new Участок(мир, такт, такт.разделить(темп));
  }

  /** A world after production alone has worked for less than a tick. The clock stays. */
  static Мир частьТакта(Мир мир, Дробь периодов) {
    return периодов.ноль()
        ? мир
        : new Участок(мир, периодов, Дробь.НОЛЬ).произвести(Дробь.ОДИН).мир(null);
  }

  /** Why a world has no stretch after it. */
  public static Сообщение часыСтоят(Мир мир) {
    Формула тактов = мир.игра().часы().тактовВПериоде();
    return Сообщение.из("world.clock_stopped", тактов.текст(), тактов.значение(мир).кратко());
  }

  public Мир мир() {
    return мир;
  }

  /** The periods of work in a tick: its length, or less while the game is closed. */
  public Дробь работа() {
    return работа;
  }

  /** Whether the game is closed between check-ins. */
  public boolean закрыт() {
    return закрытие != null && закрытие.отлучки().закрыта();
  }

  /** The usual length of a tick. For dates, use {@link #тактовДоСрока}: ticks may be slowed. */
  public Дробь такт() {
    return такт;
  }

  /** How many ticks the stretch lasts, or the given count if that is fewer. */
  public @Nullable Дробь длина(@Nullable Дробь неБольше) {
    Дробь длина = закрытие == null ? неБольше : Бисекция.раньше(неБольше, закрытие.длина(this));
    if (!мир.заказы().isEmpty()) {
      длина = Бисекция.раньше(длина, тактовДоСрока(мир.заказы().get(0).срок()));
      длина = Темпы.покаПостоянны(this, длина);
    }
    for (int и = 0; и < мир.механики().size(); и++) {
      длина = движения().get(и).длина(длина);
    }
    длина = покаПостоянна(мир.игра().часы().тактовВПериоде(), длина);
    for (Производство производство : мир.игра().производства()) {
      длина = покаПостоянна(производство.скорость(), длина);
      if (производство.потолок().isPresent()
          && (потоки[производство.величина()] != null
              || (ведётся(производство.величина())
                  && !производство.скорость().значение(мир).ноль()))) {
        длина = покаПостоянна(производство.потолок().get(), длина);
      }
    }
    return длина;
  }

  /** The ticks to the first that ends at or after a time; at least 1. */
  public Дробь тактовДоСрока(Дробь срок) {
    return срок.минус(мир.время()).делитьВверх(поЧасам).макс(Дробь.ОДИН);
  }

  /** The ticks after which a formula first has another value, or the given count if fewer. */
  public @Nullable Дробь покаПостоянна(Формула формула, @Nullable Дробь длина) {
    if (Дробь.ОДИН.equals(длина) || !движется(формула.читает())) {
      return длина;
    }
    Отрезок сейчас = Отрезок.точка(формула.значение(мир));
    return Бисекция.раньше(
        длина, первое(формула, длина, границы -> !формула.оценка(границы).equals(сейчас)));
  }

  /** The first tick, up to a limit, at which something about a formula cannot be ruled out. */
  private @Nullable Дробь первое(
      Формула формула, @Nullable Дробь предел, Predicate<Границы> возможно) {
    List<Переменная> ведомые =
        мир.механики().isEmpty()
            ? List.of()
            : формула.читает().stream().filter(this::ведётся).toList();
    if (ведомые.isEmpty()) {
      return Бисекция.первое(Дробь.ОДИН, предел, (от, до) -> возможно.test(границы(от, до)));
    }
    шагает = true;
    var рамки = new Рамки(Рамки.широкие(мир, ведомые, возможно), движения(), предел);
    return Бисекция.первое(
        Дробь.ОДИН, предел, (от, до) -> возможно.test(границы(от, до, переменная -> рамки)));
  }

  private boolean ведётся(int величина) {
    return !мир.механики().isEmpty() && ведётся(мир.игра().величины().get(величина).переменная());
  }

  private boolean ведётся(Переменная переменная) {
    for (int и = 0; и < мир.механики().size(); и++) {
      if (мир.механики().get(и).ведёт(переменная)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether {@link #длина} had to follow a value that a mechanic moves. Such stretches may be short
   * only because the mechanic steps, so no limit counts them.
   */
  boolean шагает() {
    return шагает;
  }

  /** Has someone hear how many ticks have passed, where a mechanic must step through them. */
  public void слушать(Consumer<Дробь> кто) {
    слушатель = кто;
  }

  /**
   * Reports a wait's progress while a mechanic steps, and at once for every so many stretches.
   *
   * @param номер this stretch's position in the wait
   * @param доля the share of the wait that is done after some ticks of this stretch
   */
  void докладывать(Надзор надзор, long номер, UnaryOperator<Дробь> доля) {
    слушать(
        прошло ->
            надзор.сообщить(
                доля.apply(прошло).примерно(),
                Сообщение.из("save.progress", времяЧерез(прошло).кратко())));
    if (номер % (шагает ? ШАГАЮЩИХ_НА_ВЕСТЬ : УЧАСТКОВ_НА_ВЕСТЬ) == 0) {
      доложить(Дробь.НОЛЬ);
    }
  }

  /** For a mechanic that steps: says how many ticks have passed. */
  public void доложить(Дробь прошло) {
    слушатель.accept(прошло);
  }

  /** Has someone count the work of mechanics that step. The counter may throw, to stop them. */
  public Участок сУчётом(IntConsumer кто) {
    счётчик = кто;
    return this;
  }

  /** For a mechanic that steps: counts work, in ticks of one node. */
  public void потрудиться(int работа) {
    счётчик.accept(работа);
  }

  /** Whether any of the variables changes as ticks pass. */
  public boolean движется(Collection<Переменная> переменные) {
    for (Переменная переменная : переменные) {
      if (переменная.вид() == Переменная.Вид.ВРЕМЯ
          || ведётся(переменная)
          || (переменная.вид() == Переменная.Вид.ВЕЛИЧИНА && движется(переменная.номер()))) {
        return true;
      }
    }
    return false;
  }

  public boolean движется(int величина) {
    Поток поток = потоки[величина];
    return (поток == null ? ведётся(величина) : поток.движется()) || платится(величина);
  }

  private List<Выплата> выплаты() {
    if (выплаты == null) {
      выплаты = List.of();
      for (int и = 0; и < мир.механики().size(); и++) {
        List<Выплата> свои = движения().get(и).выплаты();
        выплаты =
            свои.isEmpty() ? выплаты : Stream.concat(выплаты.stream(), свои.stream()).toList();
      }
    }
    return выплаты;
  }

  private boolean платится(int величина) {
    return !выплаты().isEmpty() && выплаты().stream().anyMatch(она -> она.величина() == величина);
  }

  /** A stock that is paid, with so many ticks of production and so many of payouts. */
  private Дробь сВыплатами(int величина, Дробь тактов, Дробь сВыплатой) {
    Поток поток = потоки[величина];
    Дробь запас = поток == null ? мир.величина(величина) : поток.через(тактов);
    Дробь время = времяЧерез(сВыплатой);
    for (Выплата выплата : выплаты()) {
      запас = выплата.величина() == величина ? запас.плюс(выплата.всегоК(время)) : запас;
    }
    return запас;
  }

  /** The range of every variable over a range of ticks, before anything is delivered. */
  public Границы границы(Дробь от, @Nullable Дробь до) {
    return границы(от, до, this::покаНеподвижна);
  }

  private Рамки покаНеподвижна(Переменная переменная) {
    неподвижные = неподвижные == null ? new HashMap<>() : неподвижные;
    return неподвижные.computeIfAbsent(
        переменная, новая -> new Рамки(Рамки.вокруг(мир, List.of(новая), Дробь.НОЛЬ), движения()));
  }

  private Границы границы(Дробь от, @Nullable Дробь до, Function<Переменная, Рамки> рамки) {
    return переменная -> {
      if (ведётся(переменная)) {
        return рамки.apply(переменная).границы(переменная, до);
      }
      if (переменная.вид() == Переменная.Вид.ВРЕМЯ) {
        return new Отрезок(времяЧерез(от), до == null ? null : времяЧерез(до));
      }
      if (переменная.вид() == Переменная.Вид.ВЕЛИЧИНА && платится(переменная.номер())) {
        // An event's condition is read before its own tick's payouts as well as between them.
        return new Отрезок(
            сВыплатами(переменная.номер(), от, от.минус(Дробь.ОДИН)),
            до == null ? null : сВыплатами(переменная.номер(), до, до));
      }
      Поток поток = переменная.вид() == Переменная.Вид.ВЕЛИЧИНА ? потоки[переменная.номер()] : null;
      return поток == null ? Отрезок.точка(мир.значение(переменная)) : поток.границы(от, до);
    };
  }

  public Дробь времяЧерез(Дробь тактов) {
    return мир.время().плюс(поЧасам.умножить(тактов));
  }

  /** The first later tick of the stretch at which a condition that is false now may hold. */
  public @Nullable Дробь тактовДо(Формула условие, @Nullable Дробь неБольше) {
    return движется(условие.читает())
        ? первое(условие, длина(неБольше), границы -> !условие.оценка(границы).всегдаЛожь())
        : null;
  }

  /** The same for one that holds now, and may stop doing so. */
  public @Nullable Дробь тактовПока(Формула условие, @Nullable Дробь неБольше) {
    return движется(условие.читает())
        ? первое(условие, длина(неБольше), границы -> !условие.оценка(границы).всегдаИстина())
        : null;
  }

  /**
   * The ticks until a stock reaches a level; 0 if it has. Where a mechanic moves it, perhaps fewer,
   * and null if the stretch has only one tick.
   */
  public @Nullable Дробь тактовДо(int величина, Дробь уровень) {
    if (!мир.величина(величина).меньше(уровень)) {
      return Дробь.НОЛЬ;
    }
    if (ведётся(величина)) {
      // Where another mechanic ends the stretch at once, a look ahead would be wasted.
      return мир.механики().size() > 1 && Дробь.ОДИН.equals(длина(Дробь.ДВА))
          ? null
          : new Рамки(
                  Map.of(
                      мир.игра().величины().get(величина).переменная(),
                      new Отрезок(null, уровень.вверх().минус(Дробь.ОДИН))),
                  движения())
              .выход();
    }
    if (платится(величина)) {
      return Бисекция.первое(
          Дробь.ОДИН,
          null,
          (от, до) -> до == null || !сВыплатами(величина, до, до).меньше(уровень));
    }
    Поток поток = потоки[величина];
    return поток == null
            || поток.заТакт.знак() < 0
            || (поток.потолок != null && поток.потолок.меньше(уровень))
        ? null
        : поток.тактовДо(уровень);
  }

  /** What production adds to a stock in so many ticks, were there no cap. */
  public Дробь прирост(int величина, Дробь тактов) {
    Поток поток = потоки[величина];
    return поток == null ? Дробь.НОЛЬ : поток.прирост(тактов);
  }

  /** Whether production takes from a stock. */
  public boolean убывает(int величина) {
    Поток поток = потоки[величина];
    return поток != null && поток.заТакт.знак() < 0;
  }

  /** The most that a rising stock can hold; null if it is not rising or has no cap. */
  public @Nullable Дробь потолок(int величина) {
    Поток поток = потоки[величина];
    return поток == null || поток.заТакт.знак() < 0 ? null : поток.потолок;
  }

  /** The whole ticks that fit before a moment; negative if it has passed. */
  public Дробь тактовДоМомента(Дробь момент) {
    // Subtracting two long times is slow, and doubles settle it unless it falls near a whole tick.
    double всего = момент.примерно() / поЧасам.примерно();
    double тактов = всего - мир.время().примерно() / поЧасам.примерно();
    if (Math.abs(тактов - Math.rint(тактов)) > 1e-12 * (всего + Math.abs(тактов) + 1)) {
      return Дробь.из((long) Math.floor(тактов));
    }
    return момент.минус(мир.время()).делитьВниз(поЧасам);
  }

  /** The world some ticks later; they must not outlast {@link #длина}. */
  public Мир через(Дробь тактов) {
    Черновик черновик = произвести(тактов);
    if (закрытие != null) {
      черновик.уклад = черновик.уклад.сЗакрытием(закрытие.через(тактов));
    }
    if (мир.уклад.простой()) {
      черновик.доставить();
      return черновик.мир(null);
    }
    движения().forEach(движение -> движение.продвинуть(черновик, тактов));
    черновик.доставить();
    мир.механики().forEach(механика -> механика.завершитьТакт(черновик));
    черновик.сверить();
    return черновик.мир(null);
  }

  private Черновик произвести(Дробь тактов) {
    Дробь[] величины = мир.состояние.копияВеличин();
    Дробь[] остатки = мир.состояние.копияОстатков();
    for (int и = 0; и < потоки.length; и++) {
      Поток поток = потоки[и];
      if (поток != null) {
        величины[и] = поток.через(тактов);
        остатки[и] = поток.остатокЧерез(тактов);
      }
    }
    var черновик = new Черновик(мир, времяЧерез(тактов), величины, остатки);
    for (int и = 0; и < потоки.length && мир.уклад.журнал() != null; и++) {
      учесть(черновик, и, тактов);
    }
    return черновик;
  }

  private void учесть(Черновик черновик, int величина, Дробь тактов) {
    Дробь сделано = прирост(величина, тактов).макс(Дробь.НОЛЬ);
    Дробь убыло = мир.величина(величина).плюс(сделано).минус(черновик.величина(величина));
    черновик.уклад =
        черновик
            .уклад
            .учесть(Журнал.Статья.ПРОИЗВЕДЕНО, величина, сделано)
            .учесть(
                сделано.ноль() ? Журнал.Статья.ПОТРАЧЕНО : Журнал.Статья.ПОТЕРЯНО, величина, убыло);
  }

  private List<Механика.Движение> движения() {
    if (движения == null) {
      движения = мир.механики().stream().map(механика -> механика.движение(this)).toList();
    }
    return движения;
  }
}
