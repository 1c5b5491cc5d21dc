package avt.search.proof;

import static avt.model.Арифметика.НИКОГДА;
import static avt.model.СчётчикРаботы.В_ЕДИНИЦЕ;

import avt.message.Сообщение;
import avt.model.СчётчикРаботы;
import avt.search.bounds.МодельЗатрат;
import avt.search.bounds.ОценкиУзлов;
import avt.search.bounds.Релаксация;
import avt.search.bounds.СвойстваЗадачи;
import avt.search.bounds.ШкалаЦены;
import avt.search.budget.БюджетнаяГраница;
import avt.search.linear.ЛинейнаяГраница;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Проход;
import avt.search.proof.ПолныйЛуч.Цель;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Искатель;
import avt.world.Достижимость;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The proof for any game: that a request is impossible, a bound, the best value, and last the
 * fewest steps. The complete beam and the bounds of the start take turns, by counted work.
 */
final class ОбщееДоказательство implements Искатель {
  private static final int СОБЫТИЙ_СНАЧАЛА = 400;
  private static final int СОБЫТИЙ = 20_000;

  /** The work that the beam does alone, which settles most small games. */
  private static final long ФОРА_ЛУЧА = 40 * В_ЕДИНИЦЕ;

  /** Shorter plans are sought for this much work, or as long as the value took if that is more. */
  private static final long НА_СОКРАЩЕНИЕ = 15 * В_ЕДИНИЦЕ;

  /** The shares of the work, once the beam has had its start. */
  private static final double ДОЛЯ_ЛУЧА = 0.6;

  private static final double ДОЛЯ_БЮДЖЕТА = 8;

  /** One kind of work, its share, and how much it has had for that share. */
  private static final class Часть {
    final Искатель искатель;
    final double доля;
    double потрачено;

    Часть(Искатель искатель, double доля) {
      this.искатель = искатель;
      this.доля = доля;
    }
  }

  private final ЗадачаПоиска задача;
  private final СчётчикРаботы работа = new СчётчикРаботы();
  private final Достижимость достижимость;
  private final ПравилаОтсечения правила;
  private final @Nullable МодельЗатрат затраты;
  private final ОценкиУзлов оценки;
  private final List<Часть> части = new ArrayList<>();
  private @Nullable СерияЛучей серия;
  private boolean ослаблена;
  private long отпущено;
  private long конецСокращения;

  ОбщееДоказательство(ЗадачаПоиска задача, Достижимость достижимость, ПравилаОтсечения правила) {
    this.задача = задача;
    this.достижимость = достижимость;
    this.правила = правила;
    Польза польза = правила.польза;
    СвойстваЗадачи свойства = польза == null ? null : польза.свойства;
    затраты = польза == null ? null : new МодельЗатрат(польза.свойства, польза.действия);
    оценки = new ОценкиУзлов(new ШкалаЦены(задача, свойства), затраты, задача.наВремя, работа);
    boolean мягко = свойства != null && свойства.такт != null && !свойства.сПотолком.isEmpty();
    ослаблена = польза != null && (мягко || (задача.тесно() && !правила.поОдному));
    ПравилаОтсечения первые =
        мягко && свойства != null
            ? new ПравилаОтсечения(задача, new Польза(свойства, true))
            : правила;
    серия = new СерияЛучей(задача, первые, оценки, ослаблена ? Цель.ЗНАЧЕНИЕ : строгаяЦель());
    части.add(new Часть((доска, единиц) -> вестиЛуч(доска), ДОЛЯ_ЛУЧА));
    части.get(0).потрачено = -ФОРА_ЛУЧА / ДОЛЯ_ЛУЧА;
    if (затраты != null) {
      части.add(new Часть((доска, единиц) -> оценитьНачало(доска, СОБЫТИЙ), 1));
      части.add(new Часть(new БюджетнаяГраница(затраты, оценки), ДОЛЯ_БЮДЖЕТА));
    }
    if (польза != null && ЛинейнаяГраница.уместна(польза.свойства, польза.действия)) {
      части.add(
          new Часть(
              new ЛинейнаяГраница(польза.свойства, польза.действия, оценки.шкала, работа), 1));
    }
  }

  private Цель строгаяЦель() {
    return задача.тесно() ? Цель.ЗНАЧЕНИЕ_В_ПРЕДЕЛЕ : Цель.ЗНАЧЕНИЕ;
  }

  @Override
  public boolean искать(Доска доска, int единиц) {
    if (отпущено == 0) {
      ПричинаНевозможности.найти(задача.запрос, достижимость)
          .ifPresentOrElse(доска::опровергнуть, () -> оценитьНачало(доска, СОБЫТИЙ_СНАЧАЛА));
    }
    отпущено += Math.max(1, единиц * В_ЕДИНИЦЕ);
    while (работа.сделано() < отпущено && !доска.сводка().исчерпано() && !доска.хватит()) {
      if (доска.сводка().оптимальна()) {
        if (!сократить(доска)) {
          return false;
        }
        continue;
      }
      Optional<Часть> очередная =
          части.stream().min(Comparator.comparingDouble(часть -> часть.потрачено));
      if (очередная.isEmpty()) {
        return false;
      }
      Часть часть = очередная.get();
      long было = работа.сделано();
      if (!часть.искатель.искать(доска, 1)) {
        части.remove(часть);
      }
      работа.учесть(100);
      часть.потрачено += (работа.сделано() - было) / часть.доля;
    }
    return !доска.сводка().исчерпано();
  }

  /**
   * A series in an easier game, which may only give a bound, is followed by one in the real game.
   */
  private boolean вестиЛуч(Доска доска) {
    if (серия != null
        && !серия.идти(доска, работа.сделано() + 4 * В_ЕДИНИЦЕ, работа.сделано() < ФОРА_ЛУЧА)) {
      серия = ослаблена ? new СерияЛучей(задача, правила, оценки, строгаяЦель()) : null;
      ослаблена = false;
    }
    return серия != null;
  }

  private boolean сократить(Доска доска) {
    if (серия == null || серия.цель != Цель.ДЛИНА) {
      серия = new СерияЛучей(задача, правила, оценки, Цель.ДЛИНА);
      конецСокращения =
          работа.сделано() + Math.max(НА_СОКРАЩЕНИЕ, Math.min(работа.сделано(), 500 * В_ЕДИНИЦЕ));
    }
    boolean идёт = серия.идти(доска, Math.min(конецСокращения, отпущено), true);
    if (серия.полна()) {
      доска.исчерпать();
    }
    return идёт && работа.сделано() < конецСокращения;
  }

  /** Bounds the start by the relaxed game, which leaves nothing more to do. */
  private boolean оценитьНачало(Доска доска, int событий) {
    if (затраты == null) {
      return false;
    }
    var релаксация = new Релаксация(затраты, событий, работа);
    var начало = Проход.начать(задача, задача.модель.симулятор(true, работа));
    double оценка = релаксация.оценить(начало, new double[задача.операторов()], НИКОГДА);
    Запрос.Веха сорвана = релаксация.сорвана();
    if (сорвана != null) {
      доска.опровергнуть(ПричинаНевозможности.кСроку(сорвана, релаксация.границы()));
    } else if (оценка == НИКОГДА) {
      доска.опровергнуть(Сообщение.из("search.exhausted"));
    } else {
      оценки.шкала.объявить(оценка, доска);
    }
    return false;
  }
}
