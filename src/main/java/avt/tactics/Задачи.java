package avt.tactics;

import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Формула;
import avt.rules.Действие;
import avt.rules.Производство;
import avt.rules.Сумма;
import avt.study.Цель;
import avt.world.Бисекция;
import avt.world.Мир;
import avt.world.Сделка;
import avt.world.Участок;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Splits what a goal lacks in one world into the orders that are timed on their own, and sizes
 * their lots by the plan's methods.
 */
final class Задачи {
  /** How a goal is being served, which settles the forks that are open to it. */
  enum Роль {
    /** The first open goal of a stage: every method is tried. */
    ГЛАВНАЯ,
    /** A lower goal, or a default one: it orders one by one. */
    ПОПУТНАЯ,
    /** The horizon has come, so whatever part of the goal is affordable is taken. */
    НАПОСЛЕДОК
  }

  private static final int ПОВТОРОВ_ВПРОК = 4096;

  private final Игрок игрок;
  private final Участок участок;
  private final Мир мир;
  private final Цель цель;
  private final Роль роль;
  private final BitSet вНоль;
  private final List<Формула> концы;
  private final @Nullable Действие корень;
  private final Set<Действие> отдельные = new LinkedHashSet<>();
  private final BitSet отОтдельных = new BitSet();

  /** The bill for the goal's next order, or for all of a {@code reach} goal. */
  final Смета полная;

  /** Whether that bill looks past the next order, whose own inputs are all under way. */
  final boolean впрок;

  Задачи(Игрок игрок, Участок участок, ХодЭтапа ход, Цель цель, Роль роль) {
    this.игрок = игрок;
    this.участок = участок;
    this.цель = цель;
    this.роль = роль;
    мир = участок.мир();
    вНоль = ход.вНоль();
    концы = ход.концы();
    if (цель instanceof Цель.Повторять повторять) {
      корень = повторять.действие();
      повторять.до().ifPresent(концы::add);
    } else {
      корень = цель instanceof Цель.Сделать сделать ? сделать.действие() : null;
    }
    Смета ближняя = смета(мир, корень, наименьшийЗаказ(), Потребности.Допуск.ВСЕ);
    Смета дальняя =
        корень != null
                && цель instanceof Цель.Повторять
                && роль != Роль.НАПОСЛЕДОК
                && ждётПоставки(корень, ближняя)
                && игрок.решения.ответ(Вопрос.ВПРОК) == 1
            ? дальняя(корень)
            : null;
    впрок = дальняя != null;
    полная = дальняя != null ? дальняя : ближняя;
  }

  /** Whether all that is left to do for the next order is to wait for inputs under way. */
  private boolean ждётПоставки(Действие действие, Смета смета) {
    return !мир.заказы().isEmpty()
        && всёЗаказано(смета)
        && мир.заказы().stream()
            .anyMatch(
                заказ ->
                    !заказ.действие().equals(действие)
                        && (смета.заказано(заказ.действие()).знак() > 0
                            || заказ.даёт().keySet().stream()
                                .anyMatch(
                                    величина ->
                                        мир.величина(величина).меньше(смета.нужно(величина)))));
  }

  private boolean всёЗаказано(Смета смета) {
    return смета.тупик == null
        && смета.заявки().stream()
            .allMatch(
                заявка ->
                    заявка.действие().equals(корень) || заявка.действие().задержка().isEmpty());
  }

  /**
   * The bill for the fewest repeats that need another order with a delay; null if there is none.
   */
  private @Nullable Смета дальняя(Действие действие) {
    Дробь кратность = наименьшийЗаказ();
    Function<Дробь, Смета> смета =
        раз -> смета(мир, действие, раз.умножить(кратность), Потребности.Допуск.ВСЕ);
    Дробь обеспечено =
        Бисекция.последнее(
            Дробь.ОДИН, Дробь.из(ПОВТОРОВ_ВПРОК), раз -> всёЗаказано(смета.apply(раз)));
    Смета дальняя = смета.apply(обеспечено.плюс(Дробь.ОДИН));
    return дальняя.тупик != null || всёЗаказано(дальняя) || хватит(() -> смета.apply(обеспечено))
        ? null
        : дальняя;
  }

  private Дробь наименьшийЗаказ() {
    return корень != null && цель instanceof Цель.Повторять
        ? кратность(корень, корень.даёт()).мин(доЛимита(корень))
        : Дробь.ОДИН;
  }

  private Смета смета(
      Мир где, @Nullable Действие действие, Дробь единиц, Потребности.Допуск допуск) {
    var потребности = new Потребности(игрок.снабжение, игрок.решения, где, допуск, вНоль);
    return действие == null
        ? потребности.наПороги(((Цель.Накопить) цель).пороги())
        : потребности.наЗаказ(действие, единиц);
  }

  /** The bill for a lot and its plain exchanges; a dead end if other orders must come first. */
  Смета набор(Мир где, @Nullable Действие действие, Дробь единиц) {
    Смета набор =
        смета(
            где,
            действие,
            единиц,
            (поставщик, величина) ->
                полная.заказано(поставщик).знак() > 0
                    ? !отдельные.contains(поставщик)
                        && !(величина >= 0 && отОтдельных.get(величина))
                    : игрок.снабжение.простое(поставщик)
                        && величина >= 0
                        && !отОтдельных.get(величина)
                        && !участок.движется(величина));
    if (действие != null && набор.тупик == null) {
      for (Сумма сумма : действие.занимает()) {
        набор.удержать(
            сумма.величина(),
            Сделка.плата(сумма, единиц, где).минус(Сделка.плата(сумма, Дробь.ОДИН, где)));
      }
    }
    return набор;
  }

  /** Whether a {@code do} goal asks for an action, whatever comes of it. */
  boolean названо(Действие действие) {
    return игрок.снабжение.названо(действие);
  }

  /** Whether the orders of a bill would end the goal or the stage. */
  boolean хватит(Supplier<Смета> счёт) {
    if (концы.isEmpty()) {
      return false;
    }
    Смета смета = счёт.get();
    for (Формула конец : концы) {
      if (конец.оценка(переменная -> Отрезок.точка(смета.значение(переменная))).всегдаИстина()) {
        return true;
      }
    }
    return false;
  }

  /** The most units, up to a bound, that the stocks which no action supplies can pay for now. */
  Дробь поЗапасам(@Nullable Действие действие, Дробь неБольше) {
    Дробь единиц = неБольше;
    for (Сумма сумма :
        действие == null || действие.поштучно() ? List.<Сумма>of() : действие.цена()) {
      Дробь цена = сумма.формула().значение(мир);
      if (цена.знак() > 0 && игрок.снабжение.поставщики(сумма.величина()).isEmpty()) {
        единиц = единиц.мин(мир.величина(сумма.величина()).делитьВниз(цена));
      }
    }
    return единиц;
  }

  /** The orders that only waiting keeps from being placed; the goal's own comes last. */
  List<Задача> готовые() {
    выделитьОтдельные();
    var задачи = new ArrayList<Задача>();
    for (Действие действие : отдельные) {
      задачи.add(поставка(действие));
    }
    // A reach goal still waits for its own orders, so a look ahead need not draw up its bill.
    if (!игрок.прогноз || корень != null || задачи.isEmpty()) {
      задачи.add(самаЦель());
    }
    задачи.removeIf(задача -> задача.набор().тупик != null);
    return задачи;
  }

  private void выделитьОтдельные() {
    выделить(
        действие ->
            !игрок.снабжение.простое(действие) || (роль == Роль.НАПОСЛЕДОК && даётЦель(действие)));
    var тесные = тесные(полная);
    if (!тесные.isEmpty()) {
      // An exchange that fits under the caps for each single order that it supplies can still wait,
      // unless several such orders may have to be placed at one check-in.
      var вмещаются = new HashSet<Действие>();
      for (Действие действие :
          игрок.задание.расписание().сПаузами() ? Set.<Действие>of() : отдельные) {
        Смета набор = набор(мир, действие, Дробь.ОДИН);
        if (набор.тупик == null && тесные(набор).isEmpty()) {
          набор.заявки().forEach(заявка -> вмещаются.add(заявка.действие()));
        }
      }
      выделить(действие -> берёт(действие, тесные::contains) && !вмещаются.contains(действие));
    }
    // Where a cap sets the pace, saving up for a whole input first would idle at that cap.
    boolean поПотолку =
        игрок.решения.принятые().containsKey(Вопрос.ПАРТИИ)
            || отдельные.stream().anyMatch(игрок.снабжение::простое);
    if (роль == Роль.ГЛАВНАЯ && !игрок.прогноз && !поПотолку && !(цель instanceof Цель.Повторять)) {
      выделить(
          действие ->
              берёт(действие, величина -> участок.потолок(величина) != null)
                  && игрок.решения.ответ(Вопрос.СРОКИ) == 1);
    }
  }

  private void выделить(Predicate<Действие> какие) {
    for (Заявка заявка : полная.заявки()) {
      Действие действие = заявка.действие();
      if (!действие.equals(корень) && !отдельные.contains(действие) && какие.test(действие)) {
        отдельные.add(действие);
        действие.даёт().forEach(сумма -> отОтдельных.set(сумма.величина()));
      }
    }
  }

  private static boolean берёт(Действие действие, IntPredicate откуда) {
    for (Сумма сумма : действие.цена()) {
      if (откуда.test(сумма.величина())) {
        return true;
      }
    }
    return false;
  }

  private boolean даётЦель(Действие действие) {
    return цель instanceof Цель.Накопить накопить
        && накопить.условие().читает().stream().anyMatch(действие::меняет);
  }

  /** The rising stocks of which a bill needs more than their caps hold. */
  private List<Integer> тесные(Смета смета) {
    var тесные = new ArrayList<Integer>();
    for (Производство производство : мир.игра().производства()) {
      Дробь потолок = участок.потолок(производство.величина());
      if (потолок != null && потолок.меньше(смета.нужно(производство.величина()))) {
        тесные.add(производство.величина());
      }
    }
    return тесные;
  }

  /** Forecasts use large lots: they take the same time as small ones, in far fewer steps. */
  private boolean мелко(Действие действие) {
    return роль == Роль.НАПОСЛЕДОК
        || (!игрок.прогноз
            && берёт(действие, тесные(полная)::contains)
            && полная
                .заказано(действие)
                .больше(кратность(действие, Iterables.concat(действие.даёт(), действие.цена())))
            && игрок.решения.ответ(Вопрос.ПАРТИИ) == 1);
  }

  private boolean пачкой() {
    return роль == Роль.ГЛАВНАЯ && игрок.задание.пачки() && игрок.решения.ответ(Вопрос.ПАЧКИ) == 1;
  }

  private Задача поставка(Действие действие) {
    Дробь всего = полная.заказано(действие).мин(разом(действие));
    boolean простое = игрок.снабжение.простое(действие);
    Дробь кратность =
        кратность(
                действие,
                простое ? Iterables.concat(действие.даёт(), действие.цена()) : действие.даёт())
            .мин(всего);
    Дробь партия =
        всего.больше(кратность) && (простое ? !мелко(действие) : пачкой()) ? всего : кратность;
    Смета набор = набор(мир, действие, партия);
    List<Integer> тесные = набор.тупик == null ? тесные(набор) : List.of();
    if (тесные.isEmpty()) {
      return new Задача(действие, партия, кратность, всего, набор, тесные);
    }
    набор = набор(мир, действие, кратность);
    if (!тесные(набор).isEmpty()) {
      // No lot that loses nothing to rounding fits under the cap.
      кратность = Дробь.ОДИН;
      набор = набор(мир, действие, кратность);
    }
    return new Задача(действие, кратность, кратность, всего, набор, тесные);
  }

  private Задача самаЦель() {
    Дробь кратность = наименьшийЗаказ();
    Дробь всего = Дробь.ОДИН;
    Дробь партия = кратность;
    if (корень != null && цель instanceof Цель.Повторять) {
      всего = доЛимита(корень).мин(разом(корень)).макс(кратность);
      if (всего.больше(кратность) && пачкой()) {
        партия = пачка(корень, кратность, всего);
      }
    }
    boolean таЖе = отдельные.isEmpty() && !впрок && партия.equals(кратность);
    return new Задача(
        корень, партия, кратность, всего, таЖе ? полная : набор(мир, корень, партия), List.of());
  }

  /**
   * A batch for a {@code repeat} goal: up to what ends it, within the caps. Where its own orders
   * never end it there is no batch, as saving up would only leave the goal undone.
   */
  private Дробь пачка(Действие действие, Дробь кратность, Дробь всего) {
    Дробь предел = всего.делитьВниз(кратность);
    if (!вНоль.isEmpty()) {
      Дробь наСкладе = Дробь.ОДИН;
      for (Сумма сумма : действие.цена()) {
        Дробь цена = Сделка.плата(сумма, кратность, мир);
        наСкладе =
            цена.ноль()
                ? наСкладе
                : наСкладе.макс(мир.величина(сумма.величина()).делитьВверх(цена));
      }
      предел = предел.мин(наСкладе);
    } else if (!концы.isEmpty()) {
      Смета далеко = смета(мир, действие, всего, Потребности.Допуск.ВСЕ);
      if (далеко.тупик == null && !хватит(() -> далеко)) {
        return кратность;
      }
    } else if (!(игрок.задание.последний() && игрок.задание.горизонт().isPresent())
        && действие.лимит().isEmpty()) {
      return кратность;
    }
    return Бисекция.последнее(
            Дробь.ОДИН,
            предел,
            раз -> {
              Смета набор = набор(мир, действие, раз.умножить(кратность));
              return набор.тупик == null
                  && тесные(набор).isEmpty()
                  && !хватит(() -> набор(мир, действие, раз.минус(Дробь.ОДИН).умножить(кратность)));
            })
        .умножить(кратность);
  }

  /** The smallest lot at which none of the amounts is rounded. */
  private Дробь кратность(Действие действие, Iterable<Сумма> суммы) {
    Дробь кратность = Дробь.ОДИН;
    for (Сумма сумма : суммы) {
      if (!действие.поштучно() && действие.занимает().isEmpty() && сумма.формула().постоянна()) {
        Дробь заПартию = сумма.формула().значение().умножить(кратность);
        кратность =
            заПартию.целая() ? кратность : кратность.умножить(Дробь.из(заПартию.знаменатель()));
      }
    }
    return кратность;
  }

  private Дробь доЛимита(Действие действие) {
    return действие.лимит().isEmpty()
        ? игрок.бездна(мир)
        : действие.лимит().get().значение(мир).вниз().минус(мир.счёт(действие)).макс(Дробь.ОДИН);
  }

  /** The most units in one order, given what they hold and how far a bill looks ahead. */
  private Дробь разом(Действие действие) {
    Дробь единиц =
        действие.поштучно()
            ? Дробь.из(Потребности.ШТУК_ВПЕРЁД)
            : игрок.бездна(мир).макс(полная.заказано(действие));
    for (Сумма сумма : действие.занимает()) {
      Дробь занято = сумма.формула().значение(полная);
      единиц =
          занято.знак() > 0
              ? единиц.мин(мир.сЗаказами()[сумма.величина()].делитьВниз(занято))
              : единиц;
    }
    return единиц.макс(Дробь.ОДИН);
  }
}
