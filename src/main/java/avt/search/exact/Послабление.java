package avt.search.exact;

import avt.formula.Границы;
import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import avt.search.Запрос;
import avt.search.Мишень;
import avt.world.Мир;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A bound on every plan from a world, from {@link Изобилие} carried through time in windows. A
 * window uses rates that its own end does not pass, so its width affects only how tight the bound
 * is. Windows grow while nothing changes, and shrink to one tick at the target.
 */
final class Послабление {
  private static final int ПОПЫТОК_УГАДАТЬ_СКОРОСТИ = 6;
  private static final int ПОПЫТОК_НА_ДАЛЬ = 400;
  private static final Отрезок С_ЗАПАСОМ = Отрезок.точка(Дробь.из(33, 32));

  private final Мишень мишень;
  private final @Nullable Дробь такт;
  private final Дробь начало;
  private final @Nullable Дробь конец;
  private final List<Запрос.Веха> вехи;
  private final int окон;
  private Изобилие сейчас;
  private long шагов;
  private boolean сразу;

  /** Follows the ranges until the target may hold or a time comes, in about so many windows. */
  Послабление(Льготы льготы, Мир мир, List<Запрос.Веха> вехи, @Nullable Дробь конец, int окон) {
    this.вехи = вехи;
    this.окон = окон;
    мишень = льготы.уклад.запрос.мишень();
    такт = льготы.уклад.такт;
    начало = мир.время();
    this.конец = конец == null ? null : наТакт(конец);
    сейчас = new Изобилие(льготы, мир);
    шагов = сейчас.шагов();
    сразу = достижима(сейчас);
    if (!сразу) {
      пройти();
    }
  }

  /** A value that no plan beats, where there is one. */
  Optional<Дробь> граница() {
    if (мишень instanceof Мишень.Скорее) {
      return Optional.of(сразу || такт == null ? сейчас.время : сейчас.время.плюс(такт));
    }
    Границы вКонце =
        имя ->
            такт != null && имя.equals(Переменная.ВРЕМЯ)
                ? Отрезок.точка(сейчас.время)
                : сейчас.границы(имя);
    return дошло() ? Optional.ofNullable(мишень.формула().оценка(вКонце).до()) : Optional.empty();
  }

  /** A milestone that no plan meets in time. */
  Optional<Запрос.Веха> сорвана() {
    return вехи.stream()
        .filter(
            веха ->
                (мишень instanceof Мишень.Максимум && дошло())
                    || !наТакт(веха.срок()).больше(сейчас.время))
        .filter(веха -> веха.условие().оценка(сейчас).всегдаЛожь())
        .findFirst();
  }

  /** The ranges at the last time reached. */
  Границы пределы() {
    return сейчас;
  }

  /** The work that it took. */
  long шагов() {
    return шагов;
  }

  private boolean дошло() {
    return конец != null && !сейчас.время.меньше(конец);
  }

  private Дробь наТакт(Дробь момент) {
    return такт == null
        ? момент
        : начало.плюс(момент.минус(начало).делитьВниз(такт).умножить(такт));
  }

  private boolean достижима(Изобилие пределы) {
    return мишень instanceof Мишень.Скорее
        && !мишень.формула().оценка(пределы).всегдаЛожь()
        && вехи.stream().noneMatch(веха -> веха.условие().оценка(пределы).всегдаЛожь());
  }

  private void пройти() {
    Дробь мера = такт == null ? Дробь.из(1, 1024) : такт;
    Дробь ширина = Дробь.ОДИН;
    boolean сужено = false;
    Отрезок[] скорости = сейчас.скорости();
    for (int и = 0; и < 8 * окон + ПОПЫТОК_НА_ДАЛЬ && !дошло() && сорвана().isEmpty(); и++) {
      Дробь обычная =
          Objects.requireNonNullElse(конец, сейчас.время)
              .минус(начало)
              .делитьВверх(мера.умножить(Дробь.из(окон)))
              .макс(Дробь.ОДИН);
      ширина = сужено ? ширина : ширина.макс(обычная);
      Дробь прошло = доСрока(ширина.умножить(мера));
      Изобилие потом = через(прошло, скорости);
      Отрезок[] новые = потом.скорости();
      boolean ровно = неВыше(новые, скорости);
      boolean тихо = ровно && !потом.новыеЗаказы();
      boolean узко = тихо || !ширина.больше(обычная);
      // One tick reads its rates before it begins.
      if (узко && !ровно && !прошло.equals(такт)) {
        потом = сРостом(прошло, новые);
        новые = потом.скорости();
      }
      if (узко && !достижима(потом)) {
        сейчас = потом;
        скорости = новые;
        ширина = !сужено && (тихо || ширина.меньше(обычная)) ? ширина.умножить(Дробь.ДВА) : ширина;
        сужено = false;
      } else if (ширина.equals(Дробь.ОДИН)) {
        return;
      } else {
        ширина = ширина.делитьВниз(Дробь.ДВА);
        сужено = true;
      }
    }
  }

  /** Shortens a window so that it passes neither the end nor a milestone's deadline. */
  private Дробь доСрока(Дробь окно) {
    Дробь итог = конец == null ? окно : окно.мин(конец.минус(сейчас.время));
    for (var веха : вехи) {
      Дробь осталось = наТакт(веха.срок()).минус(сейчас.время);
      итог = осталось.знак() > 0 ? итог.мин(осталось) : итог;
    }
    return итог;
  }

  /** Raises the rates until they cover the window that they give; at last, to infinity. */
  private Изобилие сРостом(Дробь прошло, Отрезок[] первые) {
    Отрезок[] скорости = первые.clone();
    for (int попыток = 0; ; попыток++) {
      Изобилие потом = через(прошло, скорости);
      Отрезок[] новые = потом.скорости();
      if (неВыше(новые, скорости)) {
        return потом;
      }
      for (int и = 0; и < новые.length; и++) {
        if (!неВыше(новые[и], скорости[и])) {
          скорости[и] =
              попыток < ПОПЫТОК_УГАДАТЬ_СКОРОСТИ
                  ? новые[и].умножить(С_ЗАПАСОМ)
                  : new Отрезок(Дробь.НОЛЬ, null);
        }
      }
    }
  }

  private Изобилие через(Дробь прошло, Отрезок[] скорости) {
    var потом = new Изобилие(сейчас, прошло, скорости);
    шагов += потом.шагов();
    return потом;
  }

  private static boolean неВыше(Отрезок[] одни, Отрезок[] другие) {
    return IntStream.range(0, одни.length).allMatch(и -> неВыше(одни[и], другие[и]));
  }

  private static boolean неВыше(Отрезок один, Отрезок другой) {
    return другой.до() == null || один.неВыше(Отрезок.точка(другой.до()));
  }
}
