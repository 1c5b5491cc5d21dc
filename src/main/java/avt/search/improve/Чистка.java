package avt.search.improve;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.model.Арифметика;
import avt.model.Оператор;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Исполнитель;
import avt.search.orders.Оценщик;
import avt.search.orders.Проход;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;

/**
 * Takes useless steps out of a finished plan, whose other orders keep their ticks. It leaves out
 * each order, alone or with the few that then become illegal; cancels it against each later one
 * that undoes it; joins neighbouring lots; and joins neighbouring moments, until none of that is
 * free.
 */
public final class Чистка {
  private static final int ПРЕДЕЛ_ОТПАВШИХ = 2;
  private static final int ШАГ_СНИМКОВ = 8;

  private final ЗадачаПоиска задача;
  private final Оценщик оценщик;
  private final Исполнитель исполнитель;
  private final Проход проход;
  private final BooleanSupplier хватит;
  private final List<Шаг> шаги;

  /** The ticks or the units of each step; 0 for one that has been taken out. */
  private final double[] единиц;

  private final double[] проба;
  private final List<Проход> снимки = new ArrayList<>();
  private double цена = НИКОГДА;
  private int длина;

  /** The last step that the trial has changed. */
  private int до;

  private Чистка(Оценщик оценщик, List<Шаг> шаги, BooleanSupplier хватит) {
    this.оценщик = оценщик;
    this.шаги = шаги;
    this.хватит = хватит;
    задача = оценщик.задача;
    исполнитель = оценщик.исполнитель;
    проход = исполнитель.проход;
    единиц = шаги.stream().mapToDouble(шаг -> шаг.единиц().примерно()).toArray();
    проба = единиц.clone();
    снимки.add(оценщик.снимок(0).копия());
  }

  /** The plan without its useless steps, or with those that there was time to find. */
  public static List<Шаг> очистить(Оценщик оценщик, List<Шаг> шаги, BooleanSupplier хватит) {
    return new Чистка(оценщик, шаги, хватит).очистить();
  }

  private List<Шаг> очистить() {
    // Joining moments comes last, as there may be no time for it.
    boolean короче = true;
    while (короче) {
      короче =
          пройти(
                  и ->
                      шаги.get(и) instanceof Шаг.Заказать
                          && (убрать(и) || сократитьПару(и) || слить(и)))
              || пройти(и -> шаги.get(и) instanceof Шаг.Подождать && совместить(и));
    }
    var остались = new ArrayList<Шаг>();
    for (int и = 0; и < единиц.length; и++) {
      Шаг шаг = шаги.get(и);
      if (единиц[и] == шаг.единиц().примерно()) {
        остались.add(шаг);
      } else if (единиц[и] > 0) {
        Дробь сколько = Арифметика.точно(единиц[и]);
        остались.add(
            шаг instanceof Шаг.Заказать заказ
                ? new Шаг.Заказать(заказ.действие(), сколько)
                : new Шаг.Подождать(сколько));
      }
    }
    return остались;
  }

  /** Tries a change at every step, from the last, and says whether any was kept. */
  private boolean пройти(IntPredicate правка) {
    цена = хватит.getAsBoolean() ? НИКОГДА : сыграть(0, 0, true);
    длина = проход.шагов();
    boolean короче = false;
    for (int и = шаги.size() - 1; и >= 0 && цена < НИКОГДА && !хватит.getAsBoolean(); и--) {
      короче |= единиц[и] > 0 && правка.test(и);
    }
    return короче;
  }

  /** Has the orders after a wait placed with those of the next moment, or of the one before. */
  private boolean совместить(int шаг) {
    int следующее = шаг + 1;
    while (следующее < единиц.length && (единиц[следующее] == 0 || заказ(следующее))) {
      следующее++;
    }
    if (следующее == единиц.length || !(шаги.get(следующее) instanceof Шаг.Подождать)) {
      return false;
    }
    double вместе = единиц[шаг] + единиц[следующее];
    for (int сторона = 0; сторона < 2 && вместе < 1e15; сторона++) {
      проба[шаг] = сторона == 0 ? 0 : вместе;
      проба[следующее] = сторона == 0 ? вместе : 0;
      if (принять(шаг, следующее, 0)) {
        return true;
      }
    }
    return false;
  }

  private Оператор оператор(int шаг) {
    return задача.модель.оператор(((Шаг.Заказать) шаги.get(шаг)).действие());
  }

  private boolean заказ(int шаг) {
    return единиц[шаг] > 0 && единиц[шаг] < 1e15 && шаги.get(шаг) instanceof Шаг.Заказать;
  }

  private boolean убрать(int шаг) {
    проба[шаг] = 0;
    return принять(шаг, шаг, оператор(шаг).поштучно ? 0 : ПРЕДЕЛ_ОТПАВШИХ);
  }

  private boolean сократитьПару(int шаг) {
    for (int и = шаг + 1; заказ(шаг) && !оператор(шаг).поштучно && и < единиц.length; и++) {
      if (заказ(и) && оператор(и).отменяет(оператор(шаг))) {
        double общих = Math.min(единиц[шаг], единиц[и]);
        проба[шаг] -= общих;
        проба[и] -= общих;
        if (принять(шаг, и, 0)) {
          return true;
        }
        if (единиц[шаг] != единиц[и]) {
          проба[шаг] = 0;
          проба[и] = 0;
          if (принять(шаг, и, 0)) {
            return true;
          }
        }
      }
    }
    return false;
  }

  /** Lots of what is priced unit by unit stay where they are: sooner is dearer, later is poorer. */
  private boolean слить(int шаг) {
    for (int сторона = 1; заказ(шаг) && !оператор(шаг).поштучно && сторона >= -1; сторона -= 2) {
      int сосед = шаг + сторона;
      while (сосед >= 0
          && сосед < единиц.length
          && !(заказ(сосед) && оператор(сосед).номер == оператор(шаг).номер)) {
        сосед += сторона;
      }
      if (сосед >= 0 && сосед < единиц.length) {
        проба[сосед] += проба[шаг];
        проба[шаг] = 0;
        if (принять(Math.min(шаг, сосед), Math.max(шаг, сосед), 0)) {
          // An earlier step may have changed, and the snapshots after it with it.
          сыграть(Math.min(шаг, сосед), 0, true);
          return true;
        }
      }
    }
    return false;
  }

  /** Keeps the trial if it is shorter and no worse, and otherwise undoes it. */
  private boolean принять(int от, int последний, int отпадёт) {
    до = последний;
    double новая = сыграть(от, отпадёт, false);
    boolean годится = новая <= цена + 1e-15 * Math.abs(цена) && проход.шагов() < длина;
    if (годится) {
      длина = проход.шагов();
      System.arraycopy(проба, от, единиц, от, до + 1 - от);
    } else {
      System.arraycopy(единиц, от, проба, от, до + 1 - от);
    }
    return годится;
  }

  private double сыграть(int от, int отпадёт, boolean снимать) {
    проход.стать(снимки.get(от / ШАГ_СНИМКОВ));
    исполнитель.ограничить(НИКОГДА, 100 * оценщик.отпущено());
    int осталось = отпадёт;
    for (int и = от / ШАГ_СНИМКОВ * ШАГ_СНИМКОВ; и < проба.length; и++) {
      if (снимать && и % ШАГ_СНИМКОВ == 0 && и > 0) {
        снимки.subList(и / ШАГ_СНИМКОВ, снимки.size()).clear();
        снимки.add(проход.копия());
      }
      if (проба[и] == 0 || проход.достигнуто()) {
        continue;
      }
      if (шаги.get(и) instanceof Шаг.Подождать) {
        исполнитель.переждать(проба[и]);
      } else if (осталось > 0 && проход.мир.доЗаказа(оператор(и), проба[и]) > 0 && осталось-- > 0) {
        проба[и] = 0;
        до = Math.max(до, и);
      } else if (!проход.заказать(оператор(и), проба[и])) {
        return НИКОГДА;
      }
    }
    исполнитель.переждать(задача.наВремя ? 0 : НИКОГДА);
    if (исполнитель.оборван()
        || проход.невыполнено() > 0
        || задача.наВремя != проход.достигнуто()) {
      return НИКОГДА;
    }
    return задача.наВремя
        ? задача.ценаВремени(проход.мир.время())
        : -проход.мир.порядок(задача.цель);
  }
}
