package avt.search.orders;

import avt.model.Арифметика;
import avt.model.Оператор;
import avt.model.Симулятор;
import avt.model.СкомпилированнаяФормула;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A play in progress: a world, the steps taken to it, and the milestones met on the way. */
public final class Проход {
  private static final int ОЖИДАНИЕ = -1;
  private static final int НЕ_СЛИВАЕТСЯ = -2;

  /** How soon after an order a play halts, as if its target had been met. */
  public enum Остановка {
    НЕТ,
    /** When it would wait again. */
    ПЕРЕД_ОЖИДАНИЕМ,
    /** The same, or at once after an order that is not an exchange. */
    ПОСЛЕ_ЗАКАЗА
  }

  public final Симулятор мир;
  private final ЗадачаПоиска задача;
  private final boolean[] пройдены;
  private СкомпилированнаяФормула[] цели;
  private double горизонт;
  private Остановка остановка = Остановка.НЕТ;
  private int осталосьВех;
  private int просрочено;
  private int шагов;

  /** The action of the last step, if another order of it would join that step. */
  private int последний = НЕ_СЛИВАЕТСЯ;

  private boolean достигнуто;
  private boolean нарушено;
  private int записано;
  private @Nullable List<Шаг> запись;

  private Проход(ЗадачаПоиска задача, Симулятор мир) {
    this.задача = задача;
    this.мир = мир;
    пройдены = new boolean[задача.вехи.length];
    осталосьВех = пройдены.length;
    цели = задача.цели;
    горизонт = задача.горизонт;
  }

  public static Проход начать(ЗадачаПоиска задача, Симулятор мир) {
    var проход = new Проход(задача, мир);
    проход.отметить();
    return проход;
  }

  public Проход копия() {
    var копия = new Проход(задача, мир.заготовка());
    копия.стать(this);
    return копия;
  }

  public void стать(Проход другой) {
    мир.стать(другой.мир);
    if (пройдены.length > 0) {
      System.arraycopy(другой.пройдены, 0, пройдены, 0, пройдены.length);
    }
    осталосьВех = другой.осталосьВех;
    просрочено = другой.просрочено;
    шагов = другой.шагов;
    последний = другой.последний;
    записано = другой.записано;
    достигнуто = другой.достигнуто;
    нарушено = другой.нарушено;
  }

  /** Starts afresh from a world, for any one of other targets, with the steps written down. */
  void начать(
      Симулятор откуда, СкомпилированнаяФормула[] любаяИз, double доМомента, Остановка когда) {
    мир.стать(откуда);
    цели = любаяИз;
    горизонт = доМомента;
    остановка = когда;
    последний = НЕ_СЛИВАЕТСЯ;
    записано = 0;
    нарушено = false;
    записывать();
    отметить();
  }

  double горизонт() {
    return горизонт;
  }

  /** The steps written down so far, with a wait for each stretch. */
  public List<Шаг> запись() {
    return запись == null ? List.of() : запись.subList(0, записано);
  }

  /** Has the steps written down, from the start of the game. */
  void записывать() {
    запись = new ArrayList<>();
  }

  /** The steps that led here: those that were rolled back are left out. */
  List<Шаг> закончитьЗапись() {
    List<Шаг> шаги = запись();
    запись = null;
    var слиты = new ArrayList<Шаг>();
    for (Шаг шаг : шаги) {
      int конец = слиты.size() - 1;
      if (шаг instanceof Шаг.Подождать && конец >= 0 && слиты.get(конец) instanceof Шаг.Подождать) {
        слиты.set(конец, new Шаг.Подождать(слиты.get(конец).единиц().плюс(шаг.единиц())));
      } else {
        слиты.add(шаг);
      }
    }
    return слиты;
  }

  public int шагов() {
    return шагов;
  }

  /** Whether the target has been met, after every milestone. */
  public boolean достигнуто() {
    return достигнуто;
  }

  /** The milestones that are missed or still to be met; a broken standing condition is one. */
  public int невыполнено() {
    return осталосьВех + просрочено + (нарушено ? 1 : 0);
  }

  /** Whether another play that has come to the same vertex dominates this one. */
  public boolean неЛучше(Проход другой) {
    return другой.невыполнено() <= невыполнено()
        && (!задача.тесно() || другой.шагов <= шагов)
        && задача.доминирование.неХуже(другой.мир, мир);
  }

  /** Whether a milestone, by its position in the order of their times, has been met. */
  public boolean пройдена(int веха) {
    return пройдены[веха];
  }

  /** Whether it is too late for some milestone. */
  public boolean опоздал() {
    int веха = ближайшаяВеха();
    return просрочено > 0 || (веха >= 0 && мир.время() > задача.сроки[веха] * (1 + 1e-14));
  }

  int просрочено() {
    return просрочено;
  }

  /** The position of the soonest milestone that is still to be met, or -1. */
  int ближайшаяВеха() {
    for (int и = 0; осталосьВех > 0 && и < пройдены.length; и++) {
      if (!пройдены[и]) {
        return и;
      }
    }
    return -1;
  }

  /** The action of the last step, or a negative number. */
  int последний() {
    return последний;
  }

  public boolean заказать(Оператор оператор, double единиц) {
    if (!мир.заказать(оператор, единиц)) {
      return false;
    }
    шагов += последний == оператор.номер && (оператор.поштучно || оператор.целый) ? 0 : 1;
    последний = оператор.номер;
    if (запись != null) {
      записать(запись, new Шаг.Заказать(оператор.действие, Арифметика.точно(единиц)));
    }
    отметить();
    достигнуто |=
        остановка == Остановка.ПОСЛЕ_ЗАКАЗА && !задача.модель.зависимости().обмен(оператор);
    return true;
  }

  /**
   * Waits so many ticks, but no further than the end of the stretch, the horizon, or a tick at
   * which a milestone or the target may hold. Returns the ticks that passed.
   */
  public double ждать(double неБольше, boolean грубо) {
    if (остановка != Остановка.НЕТ && последний >= 0) {
      достигнуто = true;
      return 0;
    }
    boolean успеет =
        горизонт == Арифметика.НИКОГДА || мир.время() + неБольше * мир.такт() < горизонт;
    double тактов = успеет ? неБольше : Math.min(неБольше, мир.доМомента(горизонт));
    if (!(тактов >= 1)) {
      return 0;
    }
    for (int и = 0; осталосьВех > 0 && тактов > 1 && и < пройдены.length; и++) {
      тактов = пройдены[и] ? тактов : Math.min(тактов, мир.доУсловия(задача.вехи[и], тактов));
    }
    for (int и = 0; и < задача.нарушения.length && !нарушено && тактов > 1; и++) {
      тактов = Math.min(тактов, мир.доУсловия(задача.нарушения[и], тактов));
    }
    for (int и = 0; и < цели.length && осталосьВех == 0 && тактов > 1; и++) {
      double доЦели = мир.доУсловия(цели[и], тактов);
      тактов = доЦели < тактов ? доЦели : тактов;
    }
    double прошло = мир.ждать(тактов, грубо);
    if (прошло > 0) {
      шагов += последний == ОЖИДАНИЕ ? 0 : 1;
      последний = ОЖИДАНИЕ;
      if (запись != null) {
        записать(запись, new Шаг.Подождать(мир.прошлоТочно(прошло)));
      }
      отметить();
    }
    return прошло;
  }

  private void записать(List<Шаг> шаги, Шаг шаг) {
    шаги.subList(записано++, шаги.size()).clear();
    шаги.add(шаг);
  }

  /** A late milestone is still marked, so that the search can tell how late it was. */
  private void отметить() {
    for (int и = 0; осталосьВех > 0 && и < пройдены.length; и++) {
      if (!пройдены[и] && мир.верно(задача.вехи[и])) {
        пройдены[и] = true;
        осталосьВех--;
        последний = последний == ОЖИДАНИЕ ? ОЖИДАНИЕ : НЕ_СЛИВАЕТСЯ;
        double опоздание = мир.время() - задача.сроки[и] * (1 + 1e-14);
        if (опоздание > 0) {
          просрочено += 1 + (int) (1e4 * опоздание / (мир.время() - задача.начало));
        }
      }
    }
    for (СкомпилированнаяФормула условие : задача.условия) {
      нарушено |= !мир.верно(условие);
    }
    достигнуто = false;
    for (int и = 0; и < цели.length && осталосьВех == 0 && !достигнуто; и++) {
      достигнуто = мир.верно(цели[и]);
    }
  }
}
