package avt.search.proof;

import avt.formula.Дробь;
import avt.formula.Операция;
import avt.model.МодельИгры;
import avt.model.Оператор;
import avt.model.Приток;
import avt.model.Терм;
import avt.search.bounds.СвойстваЗадачи;
import java.util.Arrays;
import java.util.Optional;

/**
 * A game of the simplest kind, in whole numbers by production: one builder makes producers at
 * constant prices, and one of the stocks is to be as large as it can. Caps, and a {@code min} with
 * a constant in a rate, are left out, so no plan does better in the game than in these tables.
 */
final class ТаблицыСтройки {
  private static final int ПРЕДЕЛ_ТАКТОВ = 256;
  private static final int ПРЕДЕЛ_ДЕЙСТВИЙ = 16;

  /** With the limit on ticks, this keeps every sum within a long. */
  private static final int ПРЕДЕЛ_БИТ = 28;

  private static final class ВнеКласса extends RuntimeException {
    ВнеКласса() {
      super(null, null, false, false);
    }
  }

  final int горизонт;
  final Оператор[] действия;

  /** The production whose stock is the value. */
  final int цель;

  /** By production: the stock and the growth a tick at the start. */
  final long[] запасы;

  final long[] приросты;

  /** By action: its ticks; and by production, its price and what it adds to the growth. */
  final int[] задержки;

  final long[][] цены;
  final long[][] прибавки;

  private final МодельИгры модель;

  private ТаблицыСтройки(ПравилаОтсечения правила, СвойстваЗадачи свойства, Дробь такт) {
    модель = свойства.модель;
    действия = правила.действия;
    горизонт = (int) свойства.шкала.конец;
    цель = приток(свойства.задача.цель.терм());
    запасы = new long[модель.притоки.length];
    приросты = new long[запасы.length];
    задержки = new int[действия.length];
    цены = new long[действия.length][запасы.length];
    прибавки = new long[действия.length][запасы.length];
    for (int и = 0; и < действия.length; и++) {
      прочесть(и, такт);
    }
    for (int и = 0; и < запасы.length; и++) {
      Приток приток = модель.притоки[и];
      запасы[и] = целое(модель.начало().величина(приток.величина()));
      прочесть(приток.скорость(), такт, и);
    }
  }

  static Optional<ТаблицыСтройки> для(ПравилаОтсечения правила, СвойстваЗадачи свойства) {
    var запрос = свойства.задача.запрос;
    if (!правила.поОдному
        || правила.действия.length > ПРЕДЕЛ_ДЕЙСТВИЙ
        || свойства.такт == null
        || !(свойства.шкала.конец > 0 && свойства.шкала.конец <= ПРЕДЕЛ_ТАКТОВ)
        || !запрос.вехи().isEmpty()
        || запрос.расписание().сПаузами()
        || !запрос.начало().заказы().isEmpty()) {
      return Optional.empty();
    }
    try {
      return Optional.of(new ТаблицыСтройки(правила, свойства, свойства.такт));
    } catch (ВнеКласса вне) {
      return Optional.empty();
    }
  }

  private void прочесть(int действие, Дробь такт) {
    Оператор оператор = действия[действие];
    требуется(оператор.целый && оператор.требует == null && оператор.лимит == null);
    требуется(
        оператор.конецЗатрат == оператор.конецЦены + 1
            && оператор.конецВыручки == оператор.суммы.length);
    задержки[действие] =
        (int) Math.min(горизонт, целое(число(оператор.задержка).делитьВверх(такт)));
    for (int и = 0; и < оператор.суммы.length; и++) {
      int приток = модель.приток[оператор.величины[и]];
      требуется(и < оператор.конецЦены ? приток >= 0 && приток != цель : приток < 0);
      требуется(
          и < оператор.конецЗатрат
              || оператор.величины[и] != оператор.величины[оператор.конецЦены]);
      if (и < оператор.конецЦены) {
        цены[действие][приток] = целое(число(оператор.суммы[и]));
      }
    }
  }

  /** Adds a multiple of a term to the growth of a production. */
  private void прочесть(Терм терм, Дробь раз, int приток) {
    int число = терм.части.length == 2 && терм.части[1].точное() != null ? 1 : 0;
    if (терм.это(Операция.ПЛЮС)) {
      Arrays.stream(терм.части).forEach(часть -> прочесть(часть, раз, приток));
    } else if (терм.это(Операция.УМНОЖИТЬ)) {
      прочесть(терм.части[1 - число], раз.умножить(число(терм.части[число])), приток);
    } else if (терм.это(Операция.МИН)) {
      требуется(число(терм.части[число]).знак() > 0);
      прочесть(терм.части[1 - число], раз, приток);
    } else if (терм.вид == Терм.Вид.ЯЧЕЙКА) {
      int что = терм.ячейки[0];
      требуется(что < модель.величин && модель.приток[что] < 0);
      приросты[приток] += целое(раз.умножить(модель.начало().величина(что)));
      for (int и = 0; и < действия.length; и++) {
        int сумма = действия[и].место(что, 0, действия[и].суммы.length);
        требуется(сумма < 0 || сумма >= действия[и].конецЗатрат);
        прибавки[и][приток] += сумма < 0 ? 0 : целое(раз.умножить(число(действия[и].суммы[сумма])));
      }
    } else {
      приросты[приток] += целое(раз.умножить(число(терм)));
    }
  }

  private int приток(Терм терм) {
    требуется(терм.вид == Терм.Вид.ЯЧЕЙКА && терм.ячейки[0] < модель.величин);
    требуется(модель.приток[терм.ячейки[0]] >= 0);
    return модель.приток[терм.ячейки[0]];
  }

  private static Дробь число(Терм терм) {
    Дробь число = терм.точное();
    if (число == null || число.знак() < 0) {
      throw new ВнеКласса();
    }
    return число;
  }

  private static long целое(Дробь число) {
    требуется(число.целая() && число.длина() <= ПРЕДЕЛ_БИТ);
    return число.вЦелое();
  }

  private static void требуется(boolean условие) {
    if (!условие) {
      throw new ВнеКласса();
    }
  }
}
