package avt.search.heuristic;

import avt.world.Шаг;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plan being played on a {@link Стенд}: it keeps the steps, and watches the request's terms. */
final class Черновик {
  /** After so many changes of rate in one wait, an estimate takes longer and longer strides. */
  private static final int ТОЧНЫХ_УЧАСТКОВ = 48;

  static final int ПРЕДЕЛ_УЧАСТКОВ = 50_000;

  /**
   * An order that was placed, and those before it.
   *
   * @param ждали the ticks since the order before
   */
  private record След(@Nullable След прежний, Пункт пункт, double ждали) {}

  private final Правила правила;
  private Стенд стенд;
  private @Nullable След след;
  private double ждали;
  private double пауза;
  private double всегоТактов;
  private int всегоУчастков;
  private boolean грубый;
  private int шагов;
  private long впереди;
  private double опоздание;
  private boolean готов;

  Черновик(Правила правила, Стенд стенд) {
    this.правила = правила;
    this.стенд = стенд;
    впереди = (1L << правила.рубежи.size()) - 1;
    осмотреться();
  }

  private Черновик(Черновик образец) {
    правила = образец.правила;
    стенд = образец.стенд;
    стать(образец);
    стенд = стенд.копия();
  }

  Черновик копия() {
    return new Черновик(this);
  }

  /** Takes over another draft, which is not used again. */
  void стать(Черновик другой) {
    стенд = другой.стенд;
    след = другой.след;
    ждали = другой.ждали;
    пауза = другой.пауза;
    всегоТактов = другой.всегоТактов;
    всегоУчастков = другой.всегоУчастков;
    грубый = другой.грубый;
    шагов = другой.шагов;
    впереди = другой.впереди;
    опоздание = другой.опоздание;
    готов = другой.готов;
  }

  Стенд стенд() {
    return стенд;
  }

  double тактов() {
    return всегоТактов;
  }

  int участков() {
    return всегоУчастков;
  }

  /** Whether the rates changed so often that a packed world only estimates some wait. */
  boolean грубый() {
    return грубый;
  }

  int шагов() {
    return шагов;
  }

  /** Whether the target's condition and every milestone have been met. */
  boolean готов() {
    return готов;
  }

  /** Whether a milestone is still to be met. */
  boolean впереди(int рубеж) {
    return (впереди >> рубеж & 1) != 0;
  }

  /** How late the milestones were met, in all; 0 if on time. */
  double опоздание() {
    return опоздание;
  }

  /** Orders a lot when it is first legal. If waiting never makes it so, changes nothing. */
  boolean заказать(Рецепт рецепт, double единиц) {
    if (готов) {
      return true;
    }
    Черновик был = копия();
    double прошло = 0;
    for (int участков = 0; !готов && !стенд.заказать(рецепт, единиц); участков++) {
      double тактов = пройти(стенд.доЗаказа(рецепт, единиц), участков, прошло);
      if (тактов == 0) {
        стать(был);
        return false;
      }
      прошло += тактов;
    }
    if (!готов) {
      boolean слит =
          ждали == 0 && след != null && след.пункт.рецепт() == рецепт && рецепт.сливается;
      шагов += слит ? 0 : 1;
      след = new След(след, new Пункт(рецепт, единиц, единиц, 0, пауза), ждали);
      ждали = 0;
      пауза = 0;
      осмотреться();
    }
    if (правила.тесно()
        && шагов + (готов || стенд.доГоризонта() < 1 ? 0 : 1) > правила.пределШагов) {
      стать(был);
      return false;
    }
    return true;
  }

  /** Waits on purpose: so many ticks, or until the horizon or the target if that is sooner. */
  void ждать(double тактов) {
    double прошло = 0;
    for (int участков = 0; !готов && прошло < тактов; участков++) {
      double шаг = пройти(тактов - прошло, участков, прошло);
      if (шаг == 0) {
        break;
      }
      прошло += шаг;
    }
    пауза = тактов == Пункт.БЕЗ_КОНЦА ? тактов : ждали;
  }

  /** Waits until a condition holds. If waiting never brings it, changes nothing. */
  @SuppressWarnings("ReferenceEquality") // Only the target itself is already watched in every wait.
  boolean дождаться(Условие условие) {
    Черновик был = копия();
    double прошло = 0;
    for (int участков = 0; !готов && !условие.верно(стенд); участков++) {
      double предел = стенд.доГоризонта();
      double тактов =
          предел < 1
              ? 0
              : пройти(
                  условие == правила.финиш && впереди == 0
                      ? предел
                      : стенд.доУсловия(условие, предел),
                  участков,
                  прошло);
      if (тактов == 0) {
        стать(был);
        return false;
      }
      прошло += тактов;
    }
    пауза = ждали;
    return true;
  }

  /** Waits one stretch at most, stopping where a term may be met; 0 if time can pass no further. */
  private double пройти(double неБольше, int участков, double прошло) {
    double тактов = Math.min(неБольше, стенд.доГоризонта());
    if (!(тактов >= 1) || участков > стенд.пределУчастков()) {
      return 0;
    }
    for (int и = 0; впереди >> и != 0; и++) {
      if (впереди(и)) {
        тактов = Math.min(тактов, стенд.доУсловия(правила.рубежи.get(и).условие(), тактов));
      }
    }
    if (правила.финиш != null && впереди == 0) {
      тактов = Math.min(тактов, стенд.доУсловия(правила.финиш, тактов));
    }
    double доля = участков < ТОЧНЫХ_УЧАСТКОВ ? 0 : участков < 4 * ТОЧНЫХ_УЧАСТКОВ ? 0.08 : 0.5;
    тактов = стенд.ждать(тактов, Math.max(1, Math.floor(прошло * доля)));
    if (!(тактов >= 1)) {
      return 0;
    }
    шагов += ждали == 0 ? 1 : 0;
    ждали += тактов;
    всегоТактов += тактов;
    всегоУчастков++;
    грубый |= доля > 0 && !(стенд instanceof ТочныйСтенд);
    осмотреться();
    return тактов;
  }

  private void осмотреться() {
    for (int и = 0; впереди >> и != 0; и++) {
      Правила.Рубеж рубеж = правила.рубежи.get(и);
      if (впереди(и) && рубеж.условие().верно(стенд)) {
        впереди &= ~(1L << и);
        if (стенд.время() > рубеж.срок() + Округление.допуск(рубеж.срок())) {
          опоздание += 1e-3 + Округление.порядок(стенд.время()) - Округление.порядок(рубеж.срок());
        }
      }
    }
    готов = впереди == 0 && правила.финиш != null && правила.финиш.верно(стенд);
  }

  /** The orders that were placed, as an outline that needs no suppliers. */
  List<Пункт> пункты() {
    var пункты = new ArrayList<Пункт>();
    for (След заказ = след; заказ != null; заказ = заказ.прежний) {
      пункты.add(заказ.пункт);
    }
    Collections.reverse(пункты);
    return пункты;
  }

  /** The steps up to the last order. */
  List<Шаг> шаги() {
    var шаги = new ArrayList<Шаг>();
    for (След заказ = след; заказ != null; заказ = заказ.прежний) {
      шаги.add(
          new Шаг.Заказать(заказ.пункт.рецепт().действие, Округление.точно(заказ.пункт.единиц())));
      if (заказ.ждали > 0) {
        шаги.add(new Шаг.Подождать(Округление.точно(заказ.ждали)));
      }
    }
    Collections.reverse(шаги);
    if (ждали > 0 && готов) {
      шаги.add(new Шаг.Подождать(Округление.точно(ждали)));
    }
    return шаги;
  }
}
