package avt.search.exact;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.rules.Действие;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Мишень;
import avt.world.Бисекция;
import avt.world.Мир;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One resumable depth-first pass over all plans. It either ignores their length and seeks a better
 * value, or counts steps as well. With a target to reach and no plan in hand, it looks only as far
 * as a guessed time.
 */
final class Спуск {
  /** How a pass stands. */
  enum Ход {
    ИДЁТ,
    /** Every plan is accounted for. */
    ПРОЙДЕН,
    /** No plan ends by the guessed time, but a later one may. */
    ОБРЕЗАН,
    /** A plan or a lot grew too large to enumerate, so nothing is proved. */
    БРОШЕН
  }

  private static final int ГЛУБИНА = 3000;
  private static final int ОКОН = 24;
  private static final Дробь ПАРТИЯ = Дробь.из(1L << 40);
  private static final Дробь ПАРТИЯ_ПОШТУЧНО = Дробь.из(2000);

  private static final class Ступень {
    final Развилка развилка;
    long оценена;

    Ступень(Развилка развилка, long оценена) {
      this.развилка = развилка;
      this.оценена = оценена;
    }
  }

  final Запрос запрос;
  final Льготы льготы;
  final boolean сДлиной;
  private final Дробь догадка;
  private final Пройденное пройденное;
  private final ArrayDeque<Ступень> стопка = new ArrayDeque<>();
  private Доска доска;
  private @Nullable Дробь рекорд;
  private boolean обрезан;
  private boolean брошен;
  private long шагов;
  private long шаговНаОценки;
  private long ценаОценки = 100;

  Спуск(Льготы льготы, boolean сДлиной, Дробь догадка, Доска доска) {
    this.льготы = льготы;
    this.сДлиной = сДлиной;
    this.догадка = догадка;
    this.доска = доска;
    запрос = льготы.уклад.запрос;
    пройденное = new Пройденное(льготы, сДлиной);
    сверить();
    Тропа начало = проверить(new Тропа(null, null, запрос.начало(), запрос.вехи(), 0));
    if (начало != null) {
      добавить(
          сДлиной && льготы.группами && !наугад()
              ? new РазвилкаГруппами(this, начало)
              : new РазвилкаПоТактам(this, начало));
    }
  }

  /** Goes on for so many steps, of a few microseconds each. */
  Ход идти(Доска новая, long сколько) {
    доска = новая;
    сверить();
    long доШага = шагов + шаговНаОценки + сколько;
    while (!стопка.isEmpty() && !брошен && шагов + шаговНаОценки < доШага && !доска.хватит()) {
      Ступень ступень = стопка.element();
      шагов++;
      if (безнадёжна(ступень) || !ступень.развилка.дальше()) {
        стопка.pop();
      }
    }
    if (брошен) {
      return Ход.БРОШЕН;
    }
    if (!стопка.isEmpty()) {
      return Ход.ИДЁТ;
    }
    return обрезан && (рекорд == null || рекорд.больше(догадка)) ? Ход.ОБРЕЗАН : Ход.ПРОЙДЕН;
  }

  /** The best value seen. Where steps are not counted, its plan may be too long to be legal. */
  Optional<Дробь> рекорд() {
    return Optional.ofNullable(рекорд);
  }

  private void сверить() {
    доска.лучшая().ifPresent(находка -> запомнить(находка.значение()));
  }

  private void запомнить(Дробь значение) {
    рекорд = рекорд == null || запрос.мишень().лучше(значение, рекорд) ? значение : рекорд;
  }

  /** A bound is dear, so a fork gets one only after as much work has been spent below it. */
  private boolean безнадёжна(Ступень ступень) {
    if (шагов - ступень.оценена < ценаОценки) {
      return false;
    }
    ступень.оценена = шагов;
    Тропа тропа = ступень.развилка.тропа();
    var оценка = new Послабление(льготы, тропа.мир(), тропа.вехи(), конец(), ОКОН);
    шаговНаОценки += оценка.шагов();
    boolean безнадёжна =
        оценка.сорвана().isPresent()
            || оценка.граница().filter(граница -> !нужна(граница, тропа.длина())).isPresent();
    // Bounds that prune are asked for sooner, and those that do not, later.
    ценаОценки =
        Math.max(
            оценка.шагов() / 4,
            Math.min(
                оценка.шагов() * 16, безнадёжна ? ценаОценки * 3 / 4 : ценаОценки * 9 / 8 + 1));
    return безнадёжна;
  }

  /** Whether a plan of this value and length would be worth having. */
  private boolean нужна(Дробь значение, int длина) {
    if (рекорд == null) {
      boolean поздно = наугад() && значение.больше(догадка);
      обрезан |= поздно;
      return !поздно;
    }
    return значение.equals(рекорд)
        ? сДлиной && доска.лучшая().map(лучшая -> длина < лучшая.план().длина()).orElse(true)
        : запрос.мишень().лучше(значение, рекорд);
  }

  boolean наугад() {
    return рекорд == null && запрос.мишень() instanceof Мишень.Скорее;
  }

  /** The time past which no plan is followed. */
  Дробь конец() {
    return запрос.мишень() instanceof Мишень.Максимум максимум
        ? максимум.горизонт()
        : Objects.requireNonNullElse(рекорд, догадка);
  }

  int пределДлины() {
    if (!сДлиной) {
      return Integer.MAX_VALUE;
    }
    return доска.сводка().оптимальна()
        ? доска.лучшая().orElseThrow().план().длина() - 1
        : запрос.пределДействий().orElse(Integer.MAX_VALUE);
  }

  void потратить(long сколько) {
    шагов += сколько;
  }

  void добавить(Развилка развилка) {
    брошен |= стопка.size() >= ГЛУБИНА;
    стопка.push(new Ступень(развилка, шагов));
  }

  boolean побита(Тропа тропа) {
    шагов += 2;
    try {
      return пройденное.побита(тропа);
    } catch (Отказ слишкомВелико) {
      return false;
    }
  }

  /** The world after a step; null if it is illegal, or if a formula has no value. */
  @Nullable Мир после(Мир мир, Шаг шаг) {
    шагов +=
        шаг instanceof Шаг.Заказать заказ && заказ.действие().поштучно()
            ? 2 * шаг.единиц().вЦелое()
            : 1;
    try {
      return шаг instanceof Шаг.Подождать
          ? подождать(мир, шаг.единиц())
          : мир.после(шаг).orElse(null);
    } catch (Отказ нетЗначения) {
      return null;
    }
  }

  private @Nullable Мир подождать(Мир начало, Дробь тактов) {
    Мир мир = начало;
    Дробь осталось = тактов;
    for (int участков = 0; осталось.знак() > 0; участков++) {
      брошен |= участков > ГЛУБИНА;
      if (брошен) {
        return null;
      }
      Участок участок = Участок.от(мир).orElseThrow();
      Дробь длина = Objects.requireNonNull(участок.длина(осталось));
      мир = участок.через(длина);
      осталось = осталось.минус(длина);
      шагов++;
    }
    return мир;
  }

  /** The largest legal lot, from one that is legal. */
  Дробь наибольшая(Действие действие, Дробь от, Predicate<Дробь> законна) {
    Дробь предел = действие.поштучно() ? ПАРТИЯ_ПОШТУЧНО : ПАРТИЯ;
    Дробь партия = Бисекция.последнее(от, предел, законна);
    брошен |= !партия.меньше(предел);
    return партия;
  }

  /** The path one step on; null if it ends there, with or without success. */
  @Nullable Тропа шагнуть(Тропа тропа, Шаг шаг, Мир мир) {
    Тропа новая = тропа.затем(шаг, мир, тропа.вехи());
    return новая.длина() > пределДлины() ? null : проверить(новая);
  }

  private @Nullable Тропа проверить(Тропа тропа) {
    Мир мир = тропа.мир();
    try {
      Тропа итог = тропа;
      if (!тропа.вехи().isEmpty()) {
        if (тропа.вехи().stream().anyMatch(веха -> мир.время().больше(веха.срок()))) {
          return null;
        }
        итог =
            new Тропа(
                тропа.прежняя(),
                тропа.шаг(),
                мир,
                тропа.вехи().stream().filter(веха -> !веха.условие().верна(мир)).toList(),
                тропа.длина());
      }
      if (!(запрос.мишень() instanceof Мишень.Скорее скорее)) {
        return мир.время().больше(конец()) ? null : итог;
      }
      if (итог.вехи().isEmpty() && скорее.формула().верна(мир)) {
        предложить(итог, мир.время());
        return null;
      }
      return нужна(мир.время(), итог.длина()) ? итог : null;
    } catch (Отказ нетЗначения) {
      return null;
    }
  }

  /** Takes a path that has reached the horizon. */
  void закончить(Тропа тропа) {
    if (запрос.мишень() instanceof Мишень.Максимум максимум && тропа.вехи().isEmpty()) {
      предложить(тропа, максимум.формула().значение(тропа.мир()));
    }
  }

  private void предложить(Тропа тропа, Дробь значение) {
    if (рекорд == null || нужна(значение, тропа.длина())) {
      var шаги = тропа.шаги();
      шагов += 4L * шаги.size();
      брошен |= доска.предложить(шаги).isEmpty() && сДлиной;
      запомнить(значение);
    }
  }
}
