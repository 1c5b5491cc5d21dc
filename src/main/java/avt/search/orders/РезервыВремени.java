package avt.search.orders;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.model.Оператор;
import avt.model.СчётчикРаботы;
import avt.world.Заходы;
import avt.world.Мир;
import avt.world.План;
import avt.world.Расписание;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Plays a plan with delays. Orders keep their sequence, and each is placed at its planned time or
 * as soon after that as it is legal. For one thread.
 */
public final class РезервыВремени {
  /** The work for each of the three parts: the plain play, the slack, and the late play. */
  private static final long РАБОТЫ = 100 * СчётчикРаботы.В_ЕДИНИЦЕ;

  /** A slack is found to within this share of itself. */
  private static final double ТОЧНОСТЬ = 0.05;

  /** An order, when it is planned, and until when the player is there to place it. */
  private record Срочный(Оператор оператор, double единиц, double время, double крайнее) {}

  private final ЗадачаПоиска задача;
  private final СчётчикРаботы работа = new СчётчикРаботы();
  private final List<Срочный> заказы = new ArrayList<>();
  private final List<Проход> передЗаказом = new ArrayList<>();
  private final Проход проход;
  private final double конец;
  private long предел = РАБОТЫ;
  private double значение;

  /** The problem has no check-ins of its own. */
  public РезервыВремени(ЗадачаПоиска задача, План план, Расписание расписание) {
    this.задача = задача;
    проход = Проход.начать(задача, задача.модель.симулятор(false, работа));
    конец = число(план.мир().время());
    for (План.Переход переход : план.переходы()) {
      if (переход.шаг() instanceof Шаг.Заказать заказ) {
        Мир мир = переход.откуда();
        double крайнее =
            расписание instanceof Заходы заходы && заходы.открыто(мир)
                ? число(заходы.последний(заходы.момент(мир)).плюс(заходы.визит()))
                : НИКОГДА;
        заказы.add(
            new Срочный(
                задача.оператор(заказ.действие().номер()),
                число(заказ.единиц()),
                число(мир.время()),
                крайнее));
      }
    }
  }

  private static double число(Дробь дробь) {
    return дробь.десятичная(15).doubleValue();
  }

  /** Plays the plan on time, which comes first. False if that does not repeat the exact play. */
  public boolean повторяет() {
    for (Срочный заказ : заказы) {
      if (!до(заказ.время()) || проход.достигнуто()) {
        return false;
      }
      передЗаказом.add(проход.копия());
      if (!проход.заказать(заказ.оператор(), заказ.единиц())) {
        return false;
      }
    }
    boolean дошёл = доиграть(конец) && Math.abs(проход.мир.время() - конец) < проход.мир.такт() / 2;
    значение = проход.мир.порядок(задача.цель);
    return дошёл;
  }

  /** How late each order alone may be at no loss, in periods; none if the work runs out. */
  public List<Double> каждого() {
    предел = работа.сделано() + РАБОТЫ;
    var резервы = new ArrayList<Double>();
    for (int и = 0; и < заказы.size() && работа.сделано() < предел; и++) {
      double такт = передЗаказом.get(и).мир.такт();
      double низ = 0;
      double верх = 1;
      for (; безПотери(и, верх * такт); верх *= 8) {
        низ = верх;
      }
      while (верх - низ > Math.max(1, низ * ТОЧНОСТЬ)) {
        double середина = Math.floor((низ + верх) / 2);
        if (безПотери(и, середина * такт)) {
          низ = середина;
        } else {
          верх = середина;
        }
      }
      резервы.add(низ * такт);
    }
    return работа.сделано() < предел ? резервы : List.of();
  }

  private boolean безПотери(int номер, double опоздание) {
    проход.стать(передЗаказом.get(номер));
    double неРаньше = заказы.get(номер).время() + опоздание;
    if (неРаньше > конец + проход.мир.такт() / 2) {
      return false;
    }
    for (Срочный заказ : заказы.subList(номер, заказы.size())) {
      if (!до(Math.max(неРаньше, заказ.время()))
          || !разместить(заказ, Math.min(конец, Math.max(неРаньше, заказ.крайнее())))) {
        return false;
      }
    }
    return доиграть(конец)
        && (задача.наВремя
            || проход.мир.порядок(задача.цель) >= значение - 1e-14 * Math.abs(значение));
  }

  /**
   * The steps of a player who is late for every order, and stays on for it. Orders that were
   * planned together share one delay. Those that no longer fit are dropped.
   */
  public Optional<List<Шаг>> сОпозданием(double опоздание) {
    предел = работа.сделано() + РАБОТЫ;
    проход.стать(Проход.начать(задача, задача.модель.симулятор(false, работа)));
    проход.записывать();
    double прежнее = -1;
    for (Срочный заказ : заказы) {
      boolean вместе =
          заказ.время() == прежнее && проход.мир.доЗаказа(заказ.оператор(), заказ.единиц()) == 0;
      прежнее = заказ.время();
      boolean дождался =
          вместе
              || (до(заказ.время())
                  && покаНельзя(заказ, НИКОГДА)
                  && до(проход.мир.время() + Math.max(опоздание, проход.мир.такт())));
      if (!дождался || !разместить(заказ, НИКОГДА)) {
        break;
      }
    }
    return работа.сделано() < предел ? Optional.of(проход.закончитьЗапись()) : Optional.empty();
  }

  private boolean разместить(Срочный заказ, double крайнее) {
    return покаНельзя(заказ, крайнее)
        && (проход.достигнуто() || проход.заказать(заказ.оператор(), заказ.единиц()));
  }

  private boolean покаНельзя(Срочный заказ, double крайнее) {
    while (!проход.достигнуто()) {
      double тактов = проход.мир.доЗаказа(заказ.оператор(), заказ.единиц());
      if (тактов == 0) {
        return true;
      }
      if (!ждать(Math.min(Math.max(1, тактов), проход.мир.доМомента(крайнее)))) {
        return false;
      }
    }
    return true;
  }

  private boolean до(double момент) {
    while (!проход.достигнуто() && проход.мир.доМомента(момент) >= 1) {
      if (!ждать(проход.мир.доМомента(момент))) {
        return false;
      }
    }
    return true;
  }

  private boolean ждать(double тактов) {
    return работа.сделано() < предел && проход.ждать(тактов, false) > 0;
  }

  private boolean доиграть(double момент) {
    return до(момент) && проход.невыполнено() == 0 && (проход.достигнуто() || !задача.наВремя);
  }
}
