package avt.search.linear;

import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Формула;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Искатель;
import avt.search.Мишень;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Proves bounds from relaxations on finer and finer grids of time. It finds no plans. */
public final class ИскательГраницы implements Искатель {
  private static final int ПЕРВЫХ_ШАГОВ = 8;
  private static final int ПРЕДЕЛ_СТРОК = 900;
  private static final int ПРЕДЕЛ_УЗЛОВ = 600;
  private static final int РЕДКО = 6;
  private static final int ДЕЛЕНИЙ = 8;

  private final Хозяйство хозяйство;
  private final Запрос запрос;
  private final Огибающая огибающая;
  private final Счётчик счётчик = new Счётчик();
  private Set<Действие> штучные = Set.of();
  private int шагов = ПЕРВЫХ_ШАГОВ;
  private List<Дробь> моменты = List.of();
  private @Nullable Ветвление ветвление;

  // For the earliest time: the span that is proved too short, and the least that was not.
  private Дробь мало = Дробь.НОЛЬ;
  private @Nullable Дробь хватает;
  private int делений;

  private ИскательГраницы(Хозяйство хозяйство) {
    this.хозяйство = хозяйство;
    запрос = хозяйство.запрос;
    огибающая = new Огибающая(хозяйство, null);
  }

  public static Optional<ИскательГраницы> для(Запрос запрос) {
    try {
      return Хозяйство.из(запрос)
          .map(ИскательГраницы::new)
          .filter(он -> Ослабление.возможно(он.хозяйство, он.огибающая));
    } catch (Отказ | ArithmeticException неСчитается) {
      return Optional.empty();
    }
  }

  @Override
  public boolean искать(Доска доска, int работа) {
    счётчик.выдать(работа);
    try {
      while (счётчик.есть() && !доска.хватит()) {
        if (доска.сводка().оптимальна()
            || доска.сводка().исчерпано()
            || !(ветвление == null ? начать(доска) : ветвить(ветвление, доска))) {
          return false;
        }
      }
      return true;
    } catch (Отказ | ArithmeticException неСчитается) {
      // A formula has no value or no estimate, so there is no model.
      return false;
    }
  }

  private boolean начать(Доска доска) {
    счётчик.учесть(1);
    List<Дробь> новые = сетка(срок(доска));
    if (запрос.мишень() instanceof Мишень.Максимум && новые.equals(моменты)) {
      return false;
    }
    моменты = новые;
    if (штучные.isEmpty()) {
      var проба = new Ослабление(хозяйство, огибающая, моменты, Set.of());
      if (проба.программа.строки.size() > ПРЕДЕЛ_СТРОК) {
        return false;
      }
      штучные =
          new Решатель(проба.программа, false, счётчик)
              .решить(List.of())
              .map(решение -> проба.редкие(решение.точка, РЕДКО))
              .orElse(Set.of());
    }
    boolean точная =
        моменты.size() < шагов
            || (запрос.расписание().сПаузами() && моменты.size() <= 2 * ПЕРВЫХ_ШАГОВ);
    var модель =
        new Ослабление(
            хозяйство, огибающая, моменты, точная ? Set.copyOf(хозяйство.действия) : штучные);
    if (модель.программа.строки.size() > ПРЕДЕЛ_СТРОК) {
      return false;
    }
    ветвление =
        new Ветвление(
            new Решатель(модель.программа, true, счётчик), модель.целые, модель.ворота, false);
    return true;
  }

  private Дробь срок(Доска доска) {
    if (запрос.мишень() instanceof Мишень.Максимум максимум) {
      return максимум.горизонт().минус(запрос.начало().время());
    }
    Дробь верх =
        хватает != null
            ? хватает
            : доска.лучшая().map(она -> она.значение().минус(запрос.начало().время())).orElse(null);
    return верх == null
        ? мало.умножить(Дробь.из(4)).макс(Дробь.ОДИН)
        : Форма.около(мало.плюс(верх).примерно() / 2);
  }

  /** The check-ins if there are any, or else equal steps; on whole ticks if those are constant. */
  private List<Дробь> сетка(Дробь срок) {
    var точки = new TreeSet<>(хозяйство.заходы(срок, 2 * шагов));
    for (int и = 1; и <= шагов && !запрос.расписание().сПаузами(); и++) {
      точки.add(срок.умножить(Дробь.из(и, шагов)));
    }
    точки.add(срок);
    Дробь такт = хозяйство.постоянныйТакт();
    return точки.stream()
        .map(точка -> такт == null ? точка : точка.делитьВниз(такт).умножить(такт))
        .distinct()
        .toList();
  }

  private boolean ветвить(Ветвление дерево, Доска доска) {
    boolean есть = дерево.узлов() < ПРЕДЕЛ_УЗЛОВ && дерево.шаг();
    if (запрос.мишень() instanceof Мишень.Скорее) {
      return (есть && дерево.граница() >= 1) || сузить(дерево.граница() < 1, доска);
    }
    if (дерево.граница() < Double.POSITIVE_INFINITY) {
      объявить(Math.max(дерево.граница(), -Double.MAX_VALUE), доска);
    }
    if (!есть) {
      ветвление = null;
      // The time of a program grows with the cube of its size.
      шагов += шагов < 4 * ПЕРВЫХ_ШАГОВ ? шагов : шагов / 2;
    }
    return шагов <= ПРЕДЕЛ_СТРОК;
  }

  private void объявить(double граница, Доска доска) {
    Формула формула = запрос.мишень().формула();
    Дробь число =
        Дробь.из(new java.math.BigDecimal(граница).setScale(6, java.math.RoundingMode.CEILING));
    if (Отрезок.точка(число).ниже(формула.оценка(хозяйство.границы))) {
      доска.опровергнуть(Сообщение.из("linear.impossible"));
    } else {
      доска.ограничить(хозяйство.решётка.вниз(формула.выражение(), число));
    }
  }

  /** One step of a bisection for the longest span in which the target is out of reach. */
  private boolean сузить(boolean доказано, Доска доска) {
    Дробь срок = моменты.get(моменты.size() - 1);
    Дробь такт = Objects.requireNonNullElse(хозяйство.постоянныйТакт(), Дробь.НОЛЬ);
    ветвление = null;
    if (доказано) {
      мало = мало.макс(срок.плюс(такт));
      доска.ограничить(запрос.начало().время().плюс(мало));
    } else {
      хватает = срок;
    }
    if (хватает == null && доска.лучшая().isEmpty()) {
      return мало.примерно() < 1e15;
    }
    if (++делений == ДЕЛЕНИЙ || (хватает != null && !хватает.больше(мало))) {
      делений = 0;
      хватает = null;
      шагов *= 2;
    }
    return шагов <= 16 * ПЕРВЫХ_ШАГОВ;
  }
}
