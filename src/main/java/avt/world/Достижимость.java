package avt.world;

import avt.formula.Границы;
import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Производство;
import avt.rules.Сумма;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Ranges that hold every variable in every world that any plan can reach from a given one. What
 * they rule out is proved impossible; what they allow may still be out of reach.
 *
 * <p>The ranges grow to a fixed point. Every action may spend all of a stock as if no other did,
 * and a range that keeps growing is taken to be unbounded.
 */
public final class Достижимость implements Границы {
  private static final int КРУГОВ_ДО_РАСШИРЕНИЯ = 12;

  private final Мир начало;
  private final boolean безМеханик;
  private final List<Действие> действия;
  private final Отрезок[] запасы;
  private final Отрезок[] заВсёВремя;
  private final Отрезок[] счёт;

  private Достижимость(Мир начало, List<Действие> действия, boolean безМеханик) {
    this.безМеханик = безМеханик;
    this.начало = начало;
    var все = new LinkedHashSet<>(действия);
    var свободные = new HashSet<Integer>();
    for (Механика<?> механика : безМеханик ? List.<Механика<?>>of() : начало.механики()) {
      все.addAll(механика.влияние(начало.игра()).обмены());
      свободные.addAll(механика.меняет(начало.игра(), бываютБез(механика, начало)));
    }
    this.действия = List.copyOf(все);
    запасы =
        Arrays.stream(начало.состояние.копияВеличин()).map(Отрезок::точка).toArray(Отрезок[]::new);
    свободные.forEach(величина -> запасы[величина] = new Отрезок(Дробь.НОЛЬ, null));
    заВсёВремя = запасы.clone();
    счёт = Arrays.stream(начало.счёт).map(Отрезок::точка).toArray(Отрезок[]::new);
    var перемен = new int[3][Math.max(запасы.length, счёт.length)];
    boolean растёт = true;
    while (растёт) {
      растёт = круг(перемен);
    }
  }

  /** The quantities that are above 0, or that anything but one mechanic may raise. */
  private static Set<Integer> бываютБез(Механика<?> механика, Мир мир) {
    Действительность игра = мир.игра();
    var бывают = new HashSet<Integer>();
    var действия = new ArrayList<>(игра.действия());
    for (Механика<?> другая : мир.механики()) {
      if (!другая.equals(механика)) {
        Влияние влияние = другая.влияние(игра);
        действия.addAll(влияние.обмены());
        бывают.addAll(влияние.меняет());
      }
    }
    for (Действие действие : действия) {
      Iterables.concat(действие.даёт(), действие.задаёт())
          .forEach(сумма -> бывают.add(сумма.величина()));
    }
    игра.производства().forEach(производство -> бывают.add(производство.величина()));
    Дробь[] запасы = мир.сЗаказами();
    IntStream.range(0, запасы.length).filter(и -> запасы[и].знак() > 0).forEach(бывают::add);
    return бывают;
  }

  /** With every action of the game. */
  public static Достижимость из(Мир мир) {
    return new Достижимость(мир, мир.игра().действия(), false);
  }

  /** As if no mechanic ever acted. Where there is one, this is a guess and proves nothing. */
  public static Достижимость безМеханик(Мир мир) {
    return new Достижимость(мир, мир.игра().действия(), true);
  }

  /** With no action at all. */
  public static Достижимость ожиданием(Мир мир) {
    return new Достижимость(мир, List.of(), false);
  }

  private boolean круг(int[][] перемен) {
    Дробь[] сЗаказами = начало.сЗаказами();
    var разом = new Отрезок[запасы.length];
    var всего = new Отрезок[запасы.length];
    var приход = new Отрезок[запасы.length];
    for (int и = 0; и < запасы.length; и++) {
      разом[и] = Отрезок.точка(начало.величина(и));
      всего[и] = разом[и];
      приход[и] = new Отрезок(Дробь.НОЛЬ, сЗаказами[и].минус(начало.величина(и)));
    }
    for (Производство производство : начало.игра().производства()) {
      int величина = производство.величина();
      Отрезок скорость = производство.скорость().оценка(this);
      if (!скорость.неотрицателен()) {
        разом[величина] = разом[величина].вместеС(Отрезок.ЛОЖЬ);
      }
      if (!скорость.неВыше(Отрезок.ЛОЖЬ)) {
        Дробь потолок =
            производство
                .потолок()
                .map(формула -> формула.оценка(this).до())
                .map(Дробь::вниз)
                .orElse(null);
        разом[величина] =
            разом[величина].макс(
                new Отрезок(Дробь.НОЛЬ, потолок == null ? null : потолок.макс(Дробь.НОЛЬ)));
        всего[величина] = new Отрезок(Дробь.НОЛЬ, null);
      }
    }
    boolean растёт = false;
    for (Действие действие : действия) {
      if (невозможно(действие)) {
        continue;
      }
      var единиц = new Отрезок(Дробь.НОЛЬ, самоеБольшее(действие));
      растёт |=
          действие.номер() >= 0
              && расширить(
                  счёт,
                  действие.номер(),
                  единиц.плюс(Отрезок.точка(начало.счёт(действие))),
                  перемен[0]);
      for (Сумма сумма : Iterables.concat(действие.цена(), действие.занимает())) {
        разом[сумма.величина()] = разом[сумма.величина()].вместеС(Отрезок.ЛОЖЬ);
      }
      for (Сумма сумма : действие.задаёт()) {
        разом[сумма.величина()] =
            разом[сумма.величина()].вместеС(величина(сумма).образ(Дробь::вниз));
        всего[сумма.величина()] = всего[сумма.величина()].плюс(единиц.умножить(величина(сумма)));
      }
      for (Сумма сумма : действие.даёт()) {
        приход[сумма.величина()] =
            приход[сумма.величина()].плюс(единиц.умножить(величина(сумма)).образ(Дробь::вниз));
      }
      // What is held comes back on top of whatever production or `set` has put in its place.
      for (Сумма сумма : действие.занимает()) {
        if (пополняетсяСверху(сумма.величина())) {
          приход[сумма.величина()] = new Отрезок(Дробь.НОЛЬ, null);
        }
      }
    }
    for (int и = 0; и < запасы.length; и++) {
      растёт |= расширить(запасы, и, разом[и].плюс(приход[и]), перемен[1]);
      растёт |= расширить(заВсёВремя, и, всего[и].плюс(приход[и]), перемен[2]);
    }
    return растёт;
  }

  private boolean пополняетсяСверху(int величина) {
    return начало.игра().производства().stream()
            .anyMatch(производство -> производство.величина() == величина)
        || действия.stream()
            .flatMap(действие -> действие.задаёт().stream())
            .anyMatch(сумма -> сумма.величина() == величина);
  }

  private Отрезок величина(Сумма сумма) {
    return сумма.формула().оценка(this).макс(Отрезок.ЛОЖЬ);
  }

  /** The most units that its limit and its inputs allow from here on; null if there is no end. */
  private @Nullable Дробь самоеБольшее(Действие действие) {
    Дробь единиц =
        действие
            .лимит()
            .map(лимит -> лимит.оценка(this).до())
            .map(лимит -> лимит.вниз().минус(начало.счёт(действие)))
            .orElse(null);
    for (Сумма сумма : действие.цена()) {
      Дробь цена = величина(сумма).от();
      Дробь запас = заВсёВремя[сумма.величина()].до();
      if (цена != null && цена.знак() > 0 && запас != null) {
        единиц = Бисекция.раньше(единиц, запас.делитьВниз(цена));
      }
    }
    return единиц == null ? null : единиц.макс(Дробь.НОЛЬ);
  }

  private static boolean расширить(Отрезок[] отрезки, int номер, Отрезок новый, int[] перемен) {
    Отрезок общий = отрезки[номер].вместеС(новый);
    if (общий.equals(отрезки[номер])) {
      return false;
    }
    отрезки[номер] =
        ++перемен[номер] > КРУГОВ_ДО_РАСШИРЕНИЯ ? new Отрезок(Дробь.НОЛЬ, null) : общий;
    return true;
  }

  @Override
  public Отрезок границы(Переменная переменная) {
    return switch (переменная.вид()) {
      case ВЕЛИЧИНА -> запасы[переменная.номер()];
      case СЧЁТ -> счёт[переменная.номер()];
      case ОЖИДАЕТСЯ -> new Отрезок(Дробь.НОЛЬ, заВсёВремя[переменная.номер()].до());
      case ВРЕМЯ -> new Отрезок(начало.время(), null);
      case ПОКАЗАТЕЛЬ -> безМеханик ? Отрезок.точка(начало.значение(переменная)) : Отрезок.ВСЁ;
    };
  }

  /** Whether a condition is proved never to hold. */
  public boolean невозможно(Формула условие) {
    return условие.оценка(this::сПределами).всегдаЛожь();
  }

  /** A mechanic's limits hold between steps, where goals are judged, but not within a tick. */
  private Отрезок сПределами(Переменная переменная) {
    Отрезок отрезок = границы(переменная);
    if (!безМеханик && переменная.вид() == Переменная.Вид.ВЕЛИЧИНА) {
      for (Механика<?> механика : начало.механики()) {
        Дробь предел = механика.предел(переменная.номер(), this);
        if (предел != null) {
          отрезок =
              new Отрезок(
                  Дробь.НОЛЬ,
                  Бисекция.раньше(отрезок.до(), предел.макс(начало.величина(переменная.номер()))));
        }
      }
    }
    return отрезок;
  }

  /** Whether it is proved that an action can never be ordered from here on. */
  public boolean невозможно(Действие действие) {
    return !возможен(действие, Дробь.ОДИН, начало.игра(), this);
  }

  /** False only if an order is illegal in every world within the ranges. */
  static boolean возможен(Действие действие, Дробь единиц, Действительность игра, Границы границы) {
    if (действие.требует().isPresent() && действие.требует().get().оценка(границы).всегдаЛожь()) {
      return false;
    }
    var сколько = Отрезок.точка(единиц);
    if (действие.лимит().isPresent()
        && действие
            .лимит()
            .get()
            .оценка(границы)
            .ниже(границы.границы(действие.счёт()).плюс(сколько))) {
      return false;
    }
    for (Сумма сумма : Iterables.concat(действие.цена(), действие.занимает())) {
      Отрезок запас = границы.границы(игра.величины().get(сумма.величина()).переменная());
      if (запас.ниже(сумма.формула().оценка(границы).умножить(сколько))) {
        return false;
      }
    }
    return true;
  }
}
