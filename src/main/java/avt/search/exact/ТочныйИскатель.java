package avt.search.exact;

import avt.formula.Дробь;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Искатель;
import avt.search.Мишень;
import avt.search.Находка;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Proves what it can of any request: first that it is impossible, then a bound, then the best value
 * by a complete search, and last the fewest steps. It leaves once it can no longer prove anything.
 */
public final class ТочныйИскатель implements Искатель {
  private static final int ШАГОВ_В_РАБОТЕ = 400;
  private static final int ГРУБО = 48;
  private static final int ТОЧНО = 768;
  private static final int РАБОТЫ_ДО_ТОЧНОЙ_ОЦЕНКИ = 100;
  private static final int ДОГАДОК = 64;

  /** Passes of one kind, each looking four times as far as the last. */
  private final class Серия {
    final boolean сДлиной;
    @Nullable Спуск спуск;
    Дробь размах = Дробь.ОДИН;
    int догадок;
    boolean жива = true;

    Серия(boolean сДлиной) {
      this.сДлиной = сДлиной;
    }

    void идти(Доска доска, long шагов) {
      Дробь начало = запрос.начало().время();
      if (спуск == null) {
        размах =
            размах.макс(доска.сводка().граница().orElse(начало).минус(начало).умножить(Дробь.ДВА));
        спуск = new Спуск(льготы, сДлиной, начало.плюс(размах), доска);
      }
      Спуск.Ход ход = спуск.идти(доска, шагов);
      if (ход == Спуск.Ход.ИДЁТ) {
        return;
      }
      if (ход == Спуск.Ход.ОБРЕЗАН) {
        доска.ограничить(начало.плюс(размах));
        размах = размах.умножить(Дробь.из(4));
      } else if (ход == Спуск.Ход.ПРОЙДЕН && (сДлиной || спуск.рекорд().isEmpty())) {
        доска.исчерпать();
      } else if (ход == Спуск.Ход.ПРОЙДЕН) {
        спуск.рекорд().ifPresent(доска::ограничить);
      }
      жива = ход == Спуск.Ход.ОБРЕЗАН && ++догадок < ДОГАДОК;
      спуск = null;
    }

    void закрыть() {
      жива = false;
      спуск = null;
    }
  }

  private final Запрос запрос;
  private final Льготы льготы;
  private final Серия поЗначению = new Серия(false);
  private final Серия поДлине = new Серия(true);
  private long сделано;
  private boolean оцененоТочно;

  private ТочныйИскатель(Запрос запрос) {
    this.запрос = запрос;
    льготы = new Льготы(запрос);
  }

  public static Optional<ТочныйИскатель> для(Запрос запрос) {
    return Optional.of(new ТочныйИскатель(запрос));
  }

  @Override
  public boolean искать(Доска доска, int работа) {
    if (сделано == 0) {
      Преграда.найти(запрос, льготы.уклад.пределы)
          .ifPresentOrElse(доска::опровергнуть, () -> оценить(доска, ГРУБО));
    }
    for (int и = 0; и < работа && !доска.сводка().исчерпано() && !доска.хватит(); и++) {
      сделано++;
      boolean доказано = доска.сводка().оптимальна();
      boolean сПределом = запрос.пределДействий().isPresent();
      if (доказано) {
        поЗначению.закрыть();
      }
      Серия серия =
          поДлине.жива && (доказано || (сПределом && (!поЗначению.жива || сделано % 2 == 0)))
              ? поДлине
              : поЗначению;
      if (!оцененоТочно && !доказано && (сделано > РАБОТЫ_ДО_ТОЧНОЙ_ОЦЕНКИ || !серия.жива)) {
        оцененоТочно = true;
        оценить(доска, ТОЧНО);
      } else if (серия.жива) {
        серия.идти(доска, ШАГОВ_В_РАБОТЕ);
      } else {
        return false;
      }
    }
    return !доска.сводка().исчерпано();
  }

  private void оценить(Доска доска, int окон) {
    Дробь конец =
        запрос.мишень() instanceof Мишень.Максимум максимум
            ? максимум.горизонт()
            : доска.лучшая().map(Находка::значение).orElse(null);
    var оценка = new Послабление(льготы, запрос.начало(), запрос.вехи(), конец, окон);
    оценка.граница().ifPresent(доска::ограничить);
    оценка.сорвана().ifPresent(веха -> доска.опровергнуть(Преграда.кСроку(веха, оценка.пределы())));
  }
}
