package avt.search.linear;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Искатель;
import avt.search.Мишень;
import avt.world.Заходы;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;

/** Finds plans by drafting them in a linear model and playing the drafts, in several sizes. */
public final class ИскательПлана implements Искатель {
  private static final int КРУГОВ = 16;
  private static final int ПРЕДЕЛ_КРУГОВ = 40;
  private static final int ПРЕДЕЛ_УДВОЕНИЙ = 30;
  private static final int ПРЕДЕЛ_СОКРАЩЕНИЙ = 6;
  private static final double ЗАМЕТНО = 0.88;
  private static final double ЗАПАС = 1.06;
  private static final int БЕЗ_ПРЕДЕЛА = Integer.MAX_VALUE;

  /** Rounds times actions and stocks, above which a program takes too long. */
  private static final int ПРЕДЕЛ_РАЗМЕРА = 1200;

  /** Into how many parts each round is cut, in the plays of one draft. */
  private static final List<Integer> ДРОБЛЕНИЯ = List.of(1, 5, 8, 4, 11, 3, 2);

  /**
   * The numbers of rounds to try under a limit on steps, as shares of what it affords unthinned.
   */
  private static final List<Double> ДОЛИ = List.of(1.15, 1.3, 1.0, 1.22, 1.08, 1.45, 0.9, 1.7);

  private final Хозяйство хозяйство;
  private final Запрос запрос;
  private final Счётчик счётчик = new Счётчик();

  /** Each does a little of its job, and says whether there is more. */
  private final Deque<Predicate<Доска>> дела = new ArrayDeque<>();

  // For the earliest time: the span of the next draft, grown until one fits and then cut back.
  private double пробныйСрок;
  private int сокращений;
  private int удвоений;

  private ИскательПлана(Хозяйство хозяйство) {
    this.хозяйство = хозяйство;
    запрос = хозяйство.запрос;
    задумать(КРУГОВ, БЕЗ_ПРЕДЕЛА, true);
  }

  public static Optional<ИскательПлана> для(Запрос запрос) {
    return Хозяйство.из(запрос).filter(оно -> !оно.действия.isEmpty()).map(ИскательПлана::new);
  }

  @Override
  public boolean искать(Доска доска, int работа) {
    счётчик.выдать(работа);
    while (счётчик.есть() && !дела.isEmpty() && !доска.хватит()) {
      Predicate<Доска> дело = дела.remove();
      try {
        if (дело.test(доска)) {
          дела.addFirst(дело);
        }
      } catch (Отказ | ArithmeticException | NumberFormatException неСчитается) {
        // A formula has no value on the way, or one beyond doubles: this draft is dropped.
        счётчик.учесть(1);
      }
    }
    return !дела.isEmpty();
  }

  private void задумать(int кругов, int предел, boolean первый) {
    дела.add(
        доска -> {
          Дробь срок = срок(доска);
          int размер =
              ПРЕДЕЛ_РАЗМЕРА / (хозяйство.действия.size() + хозяйство.нужные.cardinality());
          List<Дробь> точки =
              точки(срок, Math.min(кругов, размер), Math.min(ПРЕДЕЛ_КРУГОВ, размер));
          boolean подвижен = подвижен(срок);
          var замысел =
              new Замысел(
                  хозяйство,
                  запрос.начало(),
                  запрос.вехи(),
                  круги(точки),
                  подвижен,
                  предел,
                  счётчик);
          дела.addFirst(
              та -> {
                if (замысел.шаг()) {
                  return true;
                }
                List<Дробь> моменты =
                    подвижен
                        ? List.of()
                        : точки.stream().map(запрос.начало().время()::плюс).toList();
                if (замысел.итог().isPresent()) {
                  double удачныйСрок =
                      замысел.итог().get().stream().mapToDouble(круг -> круг.длина).sum();
                  boolean короче =
                      первый
                          && запрос.мишень() instanceof Мишень.Скорее
                          && (!подвижен || удачныйСрок < ЗАМЕТНО * срок.примерно());
                  if (короче && ++сокращений < ПРЕДЕЛ_СОКРАЩЕНИЙ) {
                    исполнить(замысел.итог().get(), моменты, 1);
                    пробныйСрок = подвижен ? удачныйСрок * ЗАПАС : удачныйСрок * ЗАМЕТНО;
                    задумать(кругов, предел, true);
                  } else {
                    продолжить(замысел, моменты, первый);
                  }
                } else if (первый
                    && запрос.мишень() instanceof Мишень.Скорее
                    && ++удвоений < ПРЕДЕЛ_УДВОЕНИЙ) {
                  boolean рядом = сокращений > 0 || та.лучшая().isPresent();
                  пробныйСрок = срок.примерно() * (рядом ? ЗАПАС * ЗАПАС : 2);
                  удвоений += рядом ? ПРЕДЕЛ_УДВОЕНИЙ / 5 : 0;
                  задумать(кругов, предел, true);
                }
                return false;
              });
          return false;
        });
  }

  private void продолжить(Замысел замысел, List<Дробь> моменты, boolean первый) {
    List<Круг> круги = замысел.итог().orElseThrow();
    int предел = запрос.пределДействий().orElse(БЕЗ_ПРЕДЕЛА);
    if (!первый || замысел.действий() <= предел) {
      исполнить(круги, моменты, 1);
    }
    if (!первый) {
      return;
    }
    double раз = предел / (замысел.действий() + 1.0);
    if (!моменты.isEmpty()) {
      if (предел != БЕЗ_ПРЕДЕЛА) {
        задумать(КРУГОВ, предел, false);
      }
    } else if (раз * КРУГОВ > ПРЕДЕЛ_КРУГОВ) {
      DoubleStream.concat(
              ДРОБЛЕНИЯ.stream().skip(1).mapToDouble(Integer::doubleValue),
              DoubleStream.of(раз, раз - 1).filter(доля -> доля < 11))
          .filter(частей -> частей <= раз + 1 && частей >= 2)
          .mapToInt(частей -> (int) частей)
          .distinct()
          .forEach(частей -> исполнить(круги, моменты, частей));
      задумать(КРУГОВ * 3 / 2, предел, false);
    } else {
      ДОЛИ.stream()
          .map(доля -> (int) Math.max(1, Math.round(доля * раз * КРУГОВ)))
          .distinct()
          .forEach(кругов -> задумать(кругов, предел, false));
    }
  }

  private void исполнить(List<Круг> круги, List<Дробь> моменты, int частей) {
    var исполнение =
        new Исполнение(
            хозяйство, частей == 1 ? круги : раздробить(круги, частей), моменты, счётчик);
    Predicate<Доска> дело =
        доска -> {
          if (исполнение.шаг()) {
            return true;
          }
          счётчик.учесть(исполнение.шаги().size() / 50.0);
          доска.предложить(исполнение.шаги());
          return false;
        };
    if (частей == 1) {
      дела.addFirst(дело);
    } else {
      дела.add(дело);
    }
  }

  /** Spreads the plentiful orders over each round, and leaves the rare ones at its end. */
  private static List<Круг> раздробить(List<Круг> круги, int частей) {
    var мелкие = new ArrayList<Круг>();
    for (Круг круг : круги) {
      if (круг.длина > 0) {
        мелкие.add(
            круг.сЕдиницами(номер -> Math.min(0, круг.единиц[номер])).сДлиной(круг.длина, частей));
      }
      if (круг.длина == 0 || Arrays.stream(круг.единиц).anyMatch(единиц -> единиц > 0)) {
        мелкие.add(круг.сДлиной(0, 1));
      }
    }
    return мелкие;
  }

  private Дробь срок(Доска доска) {
    Дробь начало = запрос.начало().время();
    if (запрос.мишень() instanceof Мишень.Максимум максимум) {
      return максимум.горизонт().минус(начало);
    }
    return Форма.около(
        пробныйСрок > 0
            ? пробныйСрок
            : доска.лучшая().map(она -> она.значение().минус(начало).примерно()).orElse(1.0));
  }

  /** Rounds can move unless they are check-ins, or ticks so few that each is a round. */
  private boolean подвижен(Дробь срок) {
    Дробь такт = хозяйство.постоянныйТакт();
    return !запрос.расписание().сПаузами()
        && (такт == null || срок.делитьВниз(такт).больше(Дробь.из(ПРЕДЕЛ_КРУГОВ)));
  }

  private List<Дробь> точки(Дробь срок, int кругов, int неБольше) {
    var точки = new TreeSet<>(хозяйство.заходы(срок, неБольше));
    if (!запрос.расписание().сПаузами()) {
      Дробь шаг =
          подвижен(срок)
              ? срок.разделить(Дробь.из(кругов))
              : Objects.requireNonNull(хозяйство.постоянныйТакт());
      for (Дробь точка = шаг; точка.меньше(срок); точка = точка.плюс(шаг)) {
        точки.add(точка);
      }
    }
    точки.add(срок);
    return List.copyOf(точки);
  }

  private List<Круг> круги(List<Дробь> точки) {
    var круги = new ArrayList<Круг>();
    Дробь прежняя = Дробь.НОЛЬ;
    for (Дробь точка : точки) {
      Дробь момент = запрос.начало().время().плюс(точка);
      boolean открыт =
          точка.ноль()
              ? запрос.расписание().открыто(запрос.начало())
              : !(запрос.расписание() instanceof Заходы заходы)
                  || момент.equals(заходы.первый(момент));
      var единиц = new long[запрос.игра().действия().size()];
      Arrays.setAll(единиц, номер -> открыт && хозяйство.допустимо(номер) ? Круг.ЛЮБОЕ : 0);
      круги.add(
          new Круг(точка.минус(прежняя).примерно(), 1, единиц, new double[хозяйство.величин]));
      прежняя = точка;
    }
    return круги;
  }
}
