package avt.search.linear;

import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Производство;
import avt.search.Запрос;
import avt.search.Мишень;
import avt.world.Достижимость;
import avt.world.Заказ;
import avt.world.Заходы;
import avt.world.Мир;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the linear models need to know of a request, worked out once. */
final class Хозяйство {
  /** Larger games make programs too slow to be of use. */
  private static final int ПРЕДЕЛ_РАЗМЕРА = 120;

  final Запрос запрос;
  final Достижимость границы;
  final Решётка решётка;
  final List<Действие> действия;
  final int величин;

  /** The quantities that an action spends, or that the target or a condition depends on. */
  final BitSet нужные = new BitSet();

  final BitSet тратятся = new BitSet();
  final BitSet задаются = new BitSet();

  /** Those that an order can add to, return to or assign. */
  final BitSet пополняются = new BitSet();

  /** Those that a rate, a cap or a condition reads. */
  final BitSet читаются = new BitSet();

  final List<Производство> производства;
  private final BitSet убывают = new BitSet();

  private Хозяйство(Запрос запрос) {
    this.запрос = запрос;
    // Only drafts of plans are made for a game with mechanics, and never a bound.
    границы = Достижимость.безМеханик(запрос.начало());
    действия =
        запрос.действия().stream().filter(действие -> !границы.невозможно(действие)).toList();
    решётка = new Решётка(запрос.начало(), действия);
    величин = запрос.игра().величины().size();
    for (Действие действие : действия) {
      Iterables.concat(действие.цена(), действие.занимает())
          .forEach(сумма -> тратятся.set(сумма.величина()));
      Iterables.concat(действие.даёт(), действие.занимает(), действие.задаёт())
          .forEach(сумма -> пополняются.set(сумма.величина()));
      действие.задаёт().forEach(сумма -> задаются.set(сумма.величина()));
      действие.требует().ifPresent(условие -> отметить(условие, читаются));
    }
    for (Заказ заказ : запрос.начало().заказы()) {
      Iterables.concat(заказ.даёт().keySet(), заказ.занято().keySet()).forEach(пополняются::set);
    }
    запрос.вехи().forEach(веха -> отметить(веха.условие(), читаются));
    отметить(запрос.мишень().формула(), нужные);
    нужные.or(тратятся);
    убывают.or(тратятся);
    убывают.or(задаются);
    int было;
    do {
      было = нужные.cardinality();
      нужные.or(читаются);
      запрос.игра().производства().forEach(this::учесть);
      нужные.or(читаются);
    } while (было != нужные.cardinality());
    производства =
        запрос.игра().производства().stream().filter(оно -> нужные.get(оно.величина())).toList();
  }

  static Optional<Хозяйство> из(Запрос запрос) {
    boolean поздно =
        запрос.мишень() instanceof Мишень.Максимум максимум
            && максимум.горизонт().меньше(запрос.начало().время());
    return поздно || запрос.действия().size() + запрос.игра().величины().size() > ПРЕДЕЛ_РАЗМЕРА
        ? Optional.empty()
        : Optional.of(new Хозяйство(запрос));
  }

  /** Whether an action has a condition that may be false. */
  boolean сУсловием(Действие действие) {
    return действие
        .требует()
        .filter(условие -> !условие.оценка(границы).всегдаИстина())
        .isPresent();
  }

  private void учесть(Производство производство) {
    if (нужные.get(производство.величина())) {
      отметить(производство.скорость(), читаются);
      производство.потолок().ifPresent(потолок -> отметить(потолок, читаются));
    }
    if (!производство.скорость().оценка(границы).неотрицателен()) {
      убывают.set(производство.величина());
    }
  }

  private static void отметить(Формула формула, BitSet величины) {
    for (Переменная переменная : формула.читает()) {
      if (переменная.вид() == Переменная.Вид.ВЕЛИЧИНА) {
        величины.set(переменная.номер());
      }
    }
  }

  /** A variable's number in the forms of {@link Огибающая}. */
  int номер(Переменная переменная) {
    return switch (переменная.вид()) {
      case ПОКАЗАТЕЛЬ -> throw new IllegalStateException("a linear model has no mechanics");
      case ВЕЛИЧИНА, ОЖИДАЕТСЯ -> переменная.номер();
      case СЧЁТ -> величин + переменная.номер();
      case ВРЕМЯ -> величин + запрос.игра().действия().size();
    };
  }

  Отрезок отрезок(int величина) {
    return границы.границы(запрос.игра().величины().get(величина).переменная());
  }

  /** Whether a form of the game's variables never falls as a plan goes on. */
  boolean неУбывает(Форма форма) {
    return растущая(форма) && Arrays.stream(форма.номера).noneMatch(убывают::get);
  }

  static boolean растущая(Форма форма) {
    return Arrays.stream(форма.множители).allMatch(множитель -> множитель.знак() > 0);
  }

  /** The least value of a form of the game's variables that has no negative factor. */
  Дробь наименьшее(Форма форма) {
    return форма.подставить(
            номер ->
                Форма.из(
                    номер < величин
                        ? Objects.requireNonNullElse(отрезок(номер).от(), Дробь.НОЛЬ)
                        : Дробь.НОЛЬ))
        .число;
  }

  /** The most units of an action that can still be ordered; null if no limit is known. */
  @Nullable Дробь предел(Действие действие, Мир мир) {
    Дробь всего = границы.границы(действие.счёт()).до();
    Дробь лимит = действие.лимит().map(формула -> формула.оценка(границы).до()).orElse(всего);
    return лимит == null
        ? null
        : (всего == null ? лимит : лимит.мин(всего))
            .вниз()
            .минус(мир.счёт(действие))
            .макс(Дробь.НОЛЬ);
  }

  /** The longest that a tick can be; null if no limit is known. */
  @Nullable Дробь наибольшийТакт() {
    Дробь тактов = запрос.игра().часы().тактовВПериоде().оценка(границы).от();
    return тактов == null || тактов.знак() <= 0 ? null : Дробь.ОДИН.разделить(тактов);
  }

  /** The length of a tick, if it never changes. */
  @Nullable Дробь постоянныйТакт() {
    return запрос.игра().часы().тактовВПериоде().оценка(границы).единственное() == null
        ? null
        : наибольшийТакт();
  }

  /** The start and the check-ins within a span from it, thinned out if there are over so many. */
  List<Дробь> заходы(Дробь срок, int неБольше) {
    var моменты = new ArrayList<>(List.of(Дробь.НОЛЬ));
    if (запрос.расписание() instanceof Заходы заходы) {
      Дробь начало = запрос.начало().время();
      Дробь шаг =
          срок.делитьВверх(заходы.интервал().умножить(Дробь.из(неБольше)))
              .макс(Дробь.ОДИН)
              .умножить(заходы.интервал());
      Дробь момент = заходы.первый(начало.плюс(заходы.интервал().разделить(Дробь.из(1_000_000))));
      for (;
          момент != null && !момент.минус(начало).больше(срок);
          момент = заходы.первый(момент.плюс(шаг))) {
        моменты.add(момент.минус(начало));
      }
    }
    return моменты;
  }

  /** Whether a draft may order an action: one that assigns quantities has no linear model. */
  boolean допустимо(int номер) {
    Действие действие = запрос.игра().действия().get(номер);
    return действие.задаёт().isEmpty() && действия.contains(действие);
  }
}
