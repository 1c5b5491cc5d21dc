package avt.search.linear;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Сумма;
import avt.search.Мишень;
import avt.world.Заказ;
import avt.world.Мир;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * A game as a linear program over a row of moments. Each step ends at a moment, and has a variable
 * for the units of each action and a balance for each stock. Subclasses say how time passes.
 */
abstract class Модель {
  /** A longer form for a stock is replaced by one variable, which keeps the rows sparse. */
  private static final int ПРЕДЕЛ_СЛАГАЕМЫХ = 5;

  /** An action that has been ordered by some step has had its gate opened by then. */
  record Ворота(int открыты, int заказано) {}

  /** What one step does to each of the game's variables. */
  final class Оборот {
    final Форма[] приход = нули();
    final Форма[] расход = нули();

    /** The part of the arrivals that can come before the step's first order. */
    final Форма[] ранний = нули();
  }

  final Программа программа = new Программа();
  final Хозяйство хозяйство;
  final Огибающая огибающая;
  final Мир мир;

  /** Counted from the world's time. */
  final List<Дробь> моменты;

  /** By step, then by action's number. */
  final List<Форма[]> заказы = new ArrayList<>();

  /** For each action that is kept whole, the variables that count its units up to each step. */
  final List<List<Integer>> целые = new ArrayList<>();

  final List<Ворота> ворота = new ArrayList<>();

  /** The game's variables at the end of the last step built. */
  Форма[] запасы;

  private final Set<Действие> штучные;
  private final Форма[] всего;
  private final Форма[] открыто;
  private final int[] доставлено;
  private final Map<Действие, List<Integer>> счётчики = new LinkedHashMap<>();
  private int пришло;

  Модель(
      Хозяйство хозяйство,
      Огибающая огибающая,
      Мир мир,
      List<Дробь> моменты,
      Set<Действие> штучные) {
    this.хозяйство = хозяйство;
    this.огибающая = огибающая;
    this.мир = мир;
    this.моменты = моменты;
    this.штучные = штучные;
    запасы = нули();
    всего = нули();
    открыто = нули();
    доставлено = new int[запасы.length];
    for (int и = 0; и < хозяйство.величин; и++) {
      запасы[и] = Форма.из(мир.величина(и));
    }
    for (Действие действие : мир.игра().действия()) {
      запасы[хозяйство.номер(действие.счёт())] = Форма.из(мир.счёт(действие));
    }
  }

  /** The amount a unit, for an order placed in a step. */
  abstract Дробь сумма(Сумма сумма, int шаг, boolean доход);

  /** When an order of a step arrives, counted from the world's time. */
  abstract Дробь прибытие(Действие действие, int шаг);

  /** When an order under way arrives, counted likewise. */
  abstract Дробь прибытие(Заказ заказ);

  /** The earliest time of a step's orders. */
  abstract Дробь окно(int шаг);

  final Форма[] нули() {
    var нули = new Форма[хозяйство.номер(Переменная.ВРЕМЯ) + 1];
    Arrays.fill(нули, Форма.НОЛЬ);
    return нули;
  }

  /** A new variable for the units of an action in the next step. */
  final Форма новыйЗаказ(Действие действие) {
    Форма переменная = программа.переменная();
    if (!считается(действие)) {
      return переменная;
    }
    if (!счётчики.containsKey(действие)) {
      счётчики.put(действие, new ArrayList<>());
      целые.add(счётчики.get(действие));
    }
    Objects.requireNonNull(счётчики.get(действие)).add(переменная.номера[0]);
    программа.неБольше(всего[действие.номер()], переменная);
    return переменная.минус(всего[действие.номер()]);
  }

  private boolean считается(Действие действие) {
    return штучные.contains(действие) || (хозяйство.сУсловием(действие) && сВоротами());
  }

  /** Whether the program itself decides when conditions are met. */
  boolean сВоротами() {
    return true;
  }

  /** Enters the next step's orders, and gives what they and the earlier ones pay and bring. */
  final Оборот заказать(Форма[] единицы) {
    int шаг = заказы.size();
    заказы.add(единицы);
    var оборот = new Оборот();
    for (Действие действие : хозяйство.действия) {
      int номер = действие.номер();
      всего[номер] = всего[номер].плюс(единицы[номер]);
      оборот.приход[хозяйство.номер(действие.счёт())] = единицы[номер];
      Дробь предел =
          считается(действие) || шаг == моменты.size() - 1 ? хозяйство.предел(действие, мир) : null;
      if (предел != null) {
        программа.неБольше(всего[номер], Форма.из(предел));
      }
      for (Сумма сумма : Iterables.concat(действие.цена(), действие.занимает())) {
        оборот.расход[сумма.величина()] =
            оборот.расход[сумма.величина()].плюс(единицы[номер], сумма(сумма, шаг, false));
      }
      while (доставлено[номер] <= шаг
          && !прибытие(действие, доставлено[номер]).больше(моменты.get(шаг))) {
        доставить(действие, доставлено[номер]++, оборот);
      }
    }
    for (;
        пришло < мир.заказы().size()
            && !прибытие(мир.заказы().get(пришло)).больше(моменты.get(шаг));
        пришло++) {
      Заказ заказ = мир.заказы().get(пришло);
      for (var часть : List.of(заказ.даёт(), заказ.занято())) {
        часть.forEach(
            (величина, сколько) -> зачислить(оборот, величина, Форма.из(сколько), прибытие(заказ)));
      }
      отметитьСрок(-1, прибытие(заказ));
    }
    return оборот;
  }

  private void доставить(Действие действие, int заказан, Оборот оборот) {
    Форма единиц = заказы.get(заказан)[действие.номер()];
    Дробь когда = прибытие(действие, заказан);
    for (Сумма сумма : действие.даёт()) {
      if (хозяйство.нужные.get(сумма.величина())) {
        зачислить(оборот, сумма.величина(), единиц.умножить(сумма(сумма, заказан, true)), когда);
      }
    }
    for (Сумма сумма : действие.занимает()) {
      зачислить(оборот, сумма.величина(), единиц.умножить(сумма(сумма, заказан, false)), когда);
    }
    if (!единиц.постоянна() || !единиц.число.ноль()) {
      отметитьСрок(заказан, когда);
    }
  }

  /** Told that the step being built counts on an arrival; the order's step is -1 if under way. */
  void отметитьСрок(int заказан, Дробь когда) {}

  private void зачислить(Оборот оборот, int величина, Форма сколько, Дробь когда) {
    оборот.приход[величина] = оборот.приход[величина].плюс(сколько);
    if (когда.меньше(окно(заказы.size() - 1))) {
      оборот.ранний[величина] = оборот.ранний[величина].плюс(сколько);
    }
  }

  /** What is left of a stock that can be no more than a form, and no less than zero. */
  final Форма остаток(Форма форма, boolean тратится, boolean переполняется) {
    return переполняется
            || (тратится && !(форма.постоянна() && форма.число.знак() >= 0))
            || форма.номера.length > ПРЕДЕЛ_СЛАГАЕМЫХ
        ? программа.под(List.of(форма))
        : форма;
  }

  /** Lets an action be first ordered in this step only if its condition can hold. */
  final void запереть(Действие действие, Форма[] значения) {
    List<Форма> условие = действие.требует().map(огибающая::условие).orElse(List.of());
    Форма заказано = всего[действие.номер()];
    if (условие.isEmpty() || заказано.постоянна()) {
      return;
    }
    Форма было = открыто[действие.номер()];
    Форма стало = заказано;
    if (!Дробь.ОДИН.equals(хозяйство.предел(действие, мир))) {
      стало = программа.под(List.of(Форма.ОДИН));
      программа.неБольше(было, стало);
      ворота.add(new Ворота(стало.номера[0], заказано.номера[0]));
    }
    открыто[действие.номер()] = стало;
    потребовать(условие, значения, было, стало);
  }

  /** Requires a condition in the step in which a gate goes from 0 to 1. */
  final void потребовать(List<Форма> условие, Форма[] значения, Форма было, Форма стало) {
    for (Форма форма : условие) {
      if (Хозяйство.растущая(форма)) {
        Форма открыта = хозяйство.неУбывает(форма) ? стало : стало.минус(было);
        Дробь нехватка = хозяйство.наименьшее(форма).мин(Дробь.НОЛЬ);
        программа.неБольше(Форма.ОДИН.минус(открыта).умножить(нехватка), в(форма, значения));
      }
    }
  }

  /** Maximises the target's formula, or the share of its condition that is met at the end. */
  final void нацелить() {
    Формула формула = хозяйство.запрос.мишень().формула();
    if (хозяйство.запрос.мишень() instanceof Мишень.Скорее) {
      программа.цель = программа.под(List.of(Форма.из(наибольшаяДоля())));
      потребовать(огибающая.условие(формула), запасы, Форма.НОЛЬ, программа.цель);
      return;
    }
    List<Форма> формы = огибающая.сверху(формула);
    if (формы.size() == 1) {
      программа.цель = в(формы.get(0), запасы);
      return;
    }
    Дробь дно = формы.stream().map(форма -> форма.число).reduce(Дробь.НОЛЬ, Дробь::мин);
    программа.цель =
        программа
            .под(формы.stream().map(форма -> в(форма, запасы).плюс(дно.обратныйЗнак())).toList())
            .плюс(дно);
  }

  static Форма в(Форма форма, Форма[] значения) {
    return форма.подставить(номер -> значения[номер]);
  }

  /** The units of an action in a solution. */
  final double единиц(Действие действие, double[] точка) {
    return всего[действие.номер()].значение(точка);
  }

  /** The actions of which a solution orders so few that fractions of a unit matter. */
  final Set<Действие> редкие(double[] точка, double неБольше) {
    return хозяйство.действия.stream()
        .filter(действие -> единиц(действие, точка) <= неБольше)
        .collect(java.util.stream.Collectors.toSet());
  }

  /** How far a target's condition may be overshot to the objective's credit. */
  abstract Дробь наибольшаяДоля();
}
