package avt.search.bounds;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Границы;
import avt.formula.Отрезок;
import avt.model.Интервалы;
import avt.model.Округление;
import avt.model.Поставки;
import avt.model.Симулятор;
import avt.model.СчётчикРаботы;
import avt.model.Терм;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Проход;
import avt.search.Запрос;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays an easier game, in which each action pays from a private copy of all that has ever come in,
 * and so is ordered as soon and as often as it could be in any plan. Prices, conditions, limits,
 * delays, held stocks and check-ins still bind. The {@linkplain Обязательства orders that a target
 * needs} must also be paid together, and be followed by their tails.
 *
 * <p>The game jumps from event to event. The more events there have been, the further ahead of time
 * it grants what is about to be earned, so that a long game still ends. For one thread.
 */
public final class Релаксация implements ОценкаСнизу {
  /** Covers the rounding of all the sums of one play. */
  private static final double ПОГРЕШНОСТЬ = 1e-11;

  private final СвойстваЗадачи свойства;
  private final ЗадачаПоиска задача;
  private final ШкалаВремени шкала;
  private final СчётчикРаботы работа;
  private final int пределСобытий;
  private final СчётЗаказов[] счета;
  private final ОбщиеЗатраты общие;
  private final Запасы запасы;
  private final Интервалы рамка;
  private final Поставки поставки = new Поставки();

  /** The milestones, then the target; whether each may have held; and its last step. */
  private final Терм[] условия;

  private final boolean[] были;
  private final double[] сроки;
  private final List<Запрос.Веха> вехи;
  private final boolean условияДвижутся;

  private double сейчас;
  private double аванс;
  private double оценка;
  private int поставлено;
  private int сорвана = -1;

  /** It gives up, with a weaker bound, after so many events. */
  public Релаксация(МодельЗатрат модель, int пределСобытий, СчётчикРаботы работа) {
    this.пределСобытий = пределСобытий;
    this.работа = работа;
    свойства = модель.свойства;
    задача = свойства.задача;
    шкала = свойства.шкала;
    счета =
        модель.действия.stream()
            .map(единицы -> new СчётЗаказов(модель, единицы, модель.обязательства()))
            .toArray(СчётЗаказов[]::new);
    общие = new ОбщиеЗатраты(модель);
    запасы = new Запасы(модель, счета);
    рамка = запасы.рамка;
    вехи = задача.поСроку;
    условия = new Терм[вехи.size() + (задача.наВремя ? 1 : 0)];
    сроки = new double[условия.length];
    были = new boolean[условия.length];
    for (int и = 0; и < условия.length; и++) {
      условия[и] = (и < вехи.size() ? задача.вехи[и] : задача.цель).терм();
      сроки[и] =
          и < вехи.size() ? Math.min(шкала.конец, шкала.неПозже(вехи.get(и).срок())) : НИКОГДА;
    }
    условияДвижутся =
        Arrays.stream(условия).anyMatch(условие -> условие.движется)
            || Arrays.stream(счета)
                .anyMatch(счёт -> счёт.оператор.требует != null && счёт.оператор.требует.движется);
  }

  @Override
  public double оценить(Проход проход, double[] заказано, double порог) {
    начать(проход, заказано);
    for (int событий = 0; событий < пределСобытий; событий++) {
      double доля = (double) событий / пределСобытий;
      аванс = 1 + ПОГРЕШНОСТЬ + доля * доля * доля / 2;
      if (!разместить()) {
        break;
      }
      boolean готово = отметитьУсловия();
      if (сорвана >= 0) {
        return НИКОГДА;
      }
      if (задача.наВремя) {
        оценка = Math.max(оценка, общие.оплатить(запасы, аванс, сейчас));
        if (оценка >= порог || (готово && общие.оплачены() && !естьДолги())) {
          return оценка;
        }
      } else if (сейчас >= шкала.конец) {
        return -запасы.вКонце(задача.цель.терм());
      }
      double шагов = доСобытия();
      if (шагов == НИКОГДА) {
        return НИКОГДА;
      }
      общие.пройти(запасы, шагов);
      запасы.пройти(шагов);
      сейчас = шагов >= шкала.конец - сейчас ? шкала.конец : сейчас + шагов;
      оценка = Math.max(оценка, шкала.поТактам ? сейчас : сейчас * (1 - ПОГРЕШНОСТЬ));
      if (сейчас >= Округление.ПРЕДЕЛ_ЦЕЛЫХ) {
        break;
      }
    }
    return задача.наВремя ? оценка : -свойства.пределы.наибольшее(задача.цель.терм());
  }

  /** The milestone that the last play could not meet in time; null if there was none. */
  public Запрос.@Nullable Веха сорвана() {
    return сорвана < 0 ? null : вехи.get(сорвана);
  }

  /** Ranges that hold until the last play ended. */
  public Границы границы() {
    List<?> переменные = Arrays.asList(свойства.модель.переменные);
    return переменная -> {
      int ячейка = переменные.indexOf(переменная);
      double верх = рамка.верх[ячейка];
      return new Отрезок(
          Округление.дробь(рамка.низ[ячейка]), верх < НИКОГДА ? Округление.дробь(верх) : null);
    };
  }

  private void начать(Проход проход, double[] заказано) {
    Симулятор мир = проход.мир;
    сейчас = шкала.шагов(мир.время());
    сорвана = -1;
    поставлено = 0;
    мир.поставки(поставки);
    запасы.начать(мир, заказано, сейчас);
    for (int и = 0; и < условия.length; и++) {
      были[и] = и < вехи.size() && проход.пройдена(и);
    }
    общие.начать(заказано);
    оценка = сейчас;
  }

  /** Takes in what is due and orders what can be; false if that does not come to an end. */
  private boolean разместить() {
    запасы.продлить(сейчас, аванс);
    while (поставлено < поставки.всего() && шкала.шагов(поставки.срок(поставлено)) <= сейчас) {
      запасы.получить(поставки.величина(поставлено), поставки.сколько(поставлено));
      поставлено++;
    }
    boolean открыто = шкала.заход(сейчас) == сейчас;
    for (int круг = 0; круг < 2 * счета.length + 30; круг++) {
      работа.учесть(20 + 12L * счета.length);
      for (СчётЗаказов счёт : счета) {
        if (счёт.срок <= сейчас || (счёт.переменный && счёт.заказано > 0)) {
          запасы.зачислить(счёт, сейчас);
        }
      }
      boolean снова = запасы.пересчитать(сейчас, аванс, работа);
      for (int и = 0; открыто && и < счета.length; и++) {
        снова |= заказать(счета[и]);
      }
      if (!снова) {
        return true;
      }
    }
    return false;
  }

  /** Says whether that may let something else happen at the same moment. */
  private boolean заказать(СчётЗаказов счёт) {
    if (счёт.доЗаказа(запасы.всего, запасы.скорость, аванс) > 0 || !открыт(счёт)) {
      return false;
    }
    double хвост = счёт.должен() ? счёт.хвост() : 0;
    if (!счёт.заказать(запасы.всего, аванс, рамка, сейчас)) {
      return false;
    }
    оценка = Math.max(оценка, сейчас + хвост);
    return запасы.учестьЗаказ(счёт) || счёт.срок <= сейчас;
  }

  private boolean открыт(СчётЗаказов счёт) {
    Терм требует = счёт.оператор.требует;
    if (!счёт.открыт && требует != null) {
      счёт.открыт = рамка.возможно(требует);
      работа.учесть(12L * требует.размер);
    }
    return счёт.открыт;
  }

  private boolean естьДолги() {
    for (СчётЗаказов счёт : счета) {
      if (счёт.должен()) {
        return true;
      }
    }
    return false;
  }

  /** Whether all the conditions may have held. */
  private boolean отметитьУсловия() {
    boolean все = true;
    for (int и = 0; и < условия.length; и++) {
      были[и] = были[и] || (сейчас <= сроки[и] * (1 + ПОГРЕШНОСТЬ) && рамка.возможно(условия[и]));
      сорвана = !были[и] && сейчас >= сроки[и] && сорвана < 0 ? и : сорвана;
      все &= были[и];
    }
    return все;
  }

  /** The steps before which nothing changes. */
  private double доСобытия() {
    double когда = Math.min(шкала.конец, сейчас + вверх(запасы.доПеремены(сейчас)));
    if (поставлено < поставки.всего()) {
      когда = Math.min(когда, шкала.шагов(поставки.срок(поставлено)));
    }
    double доЗаказа = НИКОГДА;
    boolean закрыто = шкала.заход(сейчас) > сейчас;
    for (СчётЗаказов счёт : счета) {
      когда = счёт.срок < когда ? счёт.срок : когда;
      double шагов = счёт.доЗаказа(запасы.всего, запасы.скорость, аванс);
      boolean открыт = счёт.открыт || ((условияДвижутся || шагов < доЗаказа) && открыт(счёт));
      доЗаказа = открыт && шагов < доЗаказа && (шагов > 0 || закрыто) ? шагов : доЗаказа;
    }
    когда = Math.min(когда, шкала.заход(сейчас + вверх(доЗаказа)));
    if (задача.наВремя) {
      когда = Math.min(когда, сейчас + вверх(общие.доОплаты(запасы)));
    }
    for (int и = 0; и < вехи.size(); и++) {
      когда = были[и] ? когда : Math.min(когда, сроки[и]);
    }
    return условияДвижутся ? доУсловия(когда - сейчас) : когда - сейчас;
  }

  private double вверх(double шагов) {
    return шкала.поТактам ? Math.max(1, Math.ceil(шагов * (1 - ПОГРЕШНОСТЬ))) : шагов;
  }

  /** Shortens a wait to the first step at which a condition that waiting moves may newly hold. */
  private double доУсловия(double шагов) {
    if ((шкала.поТактам && шагов <= 1) || !открывается(шагов)) {
      return шагов;
    }
    double рано = 0;
    double пора = шагов;
    while (пора - рано > (шкала.поТактам ? 1 : 0) + запасы.заглядывание(сейчас + рано)) {
      double середина = пора > 4 * рано + 64 ? 2 * рано + 32 : рано / 2 + пора / 2;
      середина = шкала.поТактам ? Math.floor(середина) : середина;
      if (середина >= Округление.ПРЕДЕЛ_ЦЕЛЫХ || открывается(середина)) {
        пора = середина;
      } else {
        рано = середина;
      }
    }
    return шкала.поТактам ? рано + 1 : рано;
  }

  private boolean открывается(double через) {
    запасы.выставить(сейчас, через);
    for (int и = 0; и < условия.length; и++) {
      работа.учесть(12L * условия[и].размер);
      if (!были[и] && условия[и].движется && рамка.возможно(условия[и])) {
        return true;
      }
    }
    for (СчётЗаказов счёт : счета) {
      Терм требует = счёт.оператор.требует;
      if (!счёт.открыт && требует != null && требует.движется && рамка.возможно(требует)) {
        return true;
      }
    }
    return false;
  }
}
