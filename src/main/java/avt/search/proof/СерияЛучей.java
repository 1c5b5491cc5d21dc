package avt.search.proof;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.model.Приток;
import avt.model.Симулятор;
import avt.search.bounds.ОценкиУзлов;
import avt.search.bounds.СвойстваЗадачи;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Проход;
import avt.search.proof.ПолныйЛуч.Цель;
import avt.search.Доска;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@linkplain ПолныйЛуч Passes} of growing width for one aim, until one drops nothing or the memory
 * is used up (complete anytime beam search). A pass in the fast world counts only once {@link
 * Погрешность} has shown it exact; otherwise the series goes on in the exact world.
 */
final class СерияЛучей {
  private static final int ПЕРВАЯ_ШИРИНА = 8;
  private static final int РОСТ = 12;

  /** From this width on, a pass seeks only a bound. */
  private static final int ШИРОКИЙ = 1000;

  /** The bytes for the worlds of a pass. */
  private static final int ПАМЯТЬ = 100_000_000;

  private static final int ТОЧНЫХ_МИРОВ = 8192;

  final Цель цель;
  private final ЗадачаПоиска задача;
  private final ПравилаОтсечения правила;
  private final ОценкиУзлов оценки;
  private final @Nullable СвойстваЗадачи свойства;
  private boolean точный;
  private int ширина = ПЕРВАЯ_ШИРИНА;
  private @Nullable ПолныйЛуч луч;
  private boolean полна;

  СерияЛучей(ЗадачаПоиска задача, ПравилаОтсечения правила, ОценкиУзлов оценки, Цель цель) {
    this.задача = задача;
    this.правила = правила;
    this.оценки = оценки;
    this.цель = цель;
    свойства = правила.польза == null ? null : правила.польза.свойства;
    точный = свойства == null || свойства.такт == null;
  }

  /** Whether it has ended with a pass that dropped nothing. */
  boolean полна() {
    return полна;
  }

  /** Works until the counter reaches a mark; false once the series is over. */
  boolean идти(Доска доска, long доРаботы, boolean ищетПланы) {
    ПолныйЛуч текущий = луч == null ? начать() : луч;
    луч = текущий;
    текущий.рекорд.сверить(доска);
    текущий.толькоГраница =
        (ширина >= ШИРОКИЙ || !ищетПланы) && цель != Цель.ДЛИНА && доска.лучшая().isPresent();
    double известно = доска.сводка().граница().map(оценки.шкала::цена).orElse(-НИКОГДА);
    boolean идёт = true;
    for (int шагов = 1; идёт && оценки.работа.сделано() < доРаботы; шагов++) {
      идёт = текущий.шагнуть();
      if (текущий.толькоГраница && текущий.отброшено() <= известно) {
        луч = null;
        return !текущий.бездонен() && шире();
      }
      if (шагов % 64 == 0 && доска.хватит()) {
        break;
      }
    }
    текущий.рекорд.сверить(доска);
    if (идёт) {
      return true;
    }
    луч = null;
    return подвестиИтог(текущий, доска);
  }

  private ПолныйЛуч начать() {
    Симулятор мир = задача.модель.симулятор(точный, оценки.работа);
    if (правила.польза != null && правила.польза.мягкиеПотолки && !точный) {
      Приток[] притоки = задача.модель.притоки;
      var остатки = new double[притоки.length];
      for (int и = 0; и < остатки.length; и++) {
        Дробь шаг = Погрешность.шагЗапаса(правила.польза.свойства, притоки[и]);
        остатки[и] = шаг == null ? 0 : 1 - шаг.примерно();
      }
      мир.смягчитьПотолки(остатки);
    }
    оценки.работа.учесть(3000);
    return new ПолныйЛуч(задача, правила, оценки, Проход.начать(задача, мир), цель, ширина);
  }

  private boolean подвестиИтог(ПолныйЛуч пройденный, Доска доска) {
    double отброшено = пройденный.отброшено();
    boolean верен =
        точный
            ? !оценки.работа.переполнение()
            : свойства != null
                && !оценки.работа.переполнение()
                && Погрешность.точна(
                    свойства, List.of(правила.действия), пройденный.наибольшие, пройденный.партии);
    if (!верен && !точный && отброшено < НИКОГДА && ширина < ШИРОКИЙ / РОСТ) {
      return шире();
    }
    if (!верен) {
      // The exact world has no easier caps.
      boolean можно = !точный && (правила.польза == null || !правила.польза.мягкиеПотолки);
      точный = true;
      оценки.работа.забытьПереполнение();
      ширина = ПЕРВАЯ_ШИРИНА;
      return можно;
    }
    Дробь рекорд = пройденный.рекорд.значение();
    полна = отброшено == НИКОГДА;
    if (полна && рекорд == null) {
      доска.исчерпать();
    } else if (полна && рекорд != null) {
      доска.ограничить(рекорд);
    } else if (цель != Цель.ДЛИНА) {
      оценки.шкала.объявить(отброшено, доска);
    }
    return !полна && !пройденный.бездонен() && шире();
  }

  private boolean шире() {
    int байтВМире = 500 + 8 * (задача.модель.переменные.length + 3 * задача.операторов());
    int предел = точный ? ТОЧНЫХ_МИРОВ : ПАМЯТЬ / 4 / байтВМире;
    boolean есть = ширина < предел;
    ширина = ширина * РОСТ * 3 > предел ? предел : ширина * РОСТ;
    return есть;
  }
}
