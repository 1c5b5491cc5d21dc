package avt.search.orders;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Невязка;
import avt.model.Симулятор;
import avt.model.СчётчикРаботы;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Plays whole lists, and prices them. It holds one list with snapshots along it, so that a changed
 * copy is played only from the first change. An entry that cannot be carried out is dropped, and so
 * is one that an earlier entry has already had ordered as its supplier. For one thread.
 */
public final class Оценщик {
  /** The work allowed for one list until some list has needed more. */
  private static final long НАИМЕНЬШАЯ_РАБОТА = 2_000_000;

  /** In a list longer than this, a change that makes no difference is not played to the end. */
  private static final int ДЛИННЫЙ = 150;

  /**
   * A list that starts as the held one does, and the terms on which it is played.
   *
   * @param от its first entry that differs
   * @param сходится a position from which the two are the same again, in the same places
   * @param допуск it is given up if after that it is so much time behind
   * @param крайнееВремя it is given up if it passes this time
   * @param сПоставками whether an entry that lacks something has it ordered, or is dropped
   */
  public record Проба(
      СписокЗаказов список,
      int от,
      int сходится,
      double допуск,
      double крайнееВремя,
      boolean сПоставками) {
    Проба(СписокЗаказов список, int от) {
      this(список, от, Integer.MAX_VALUE, 0, НИКОГДА, true);
    }
  }

  /**
   * How a play ended.
   *
   * @param цена as a {@linkplain Решение#цена solution's}, the limit on steps aside
   * @param избыток the share of the time by which the last tick was longer than needed
   * @param запас the share of the time that it took to earn the money left at the horizon
   */
  public record Исход(double цена, double избыток, double запас, int шагов, int лишнихШагов) {
    /** The price, counting the limit on steps. */
    public double полнаяЦена() {
      return лишнихШагов > 0 ? Math.max(цена, Решение.НЕГОДНО) + Math.log(1 + лишнихШагов) : цена;
    }

    /** The price less credits that tell equal values apart, with a weight on the money left. */
    public double гладкаяЦена(double вес) {
      return цена - избыток - вес * запас;
    }
  }

  private static final Исход БРОШЕНО = new Исход(НИКОГДА, 0, 0, 0, 0);

  public final ЗадачаПоиска задача;
  public final Исполнитель исполнитель;

  /** The list that is held. */
  public final СписокЗаказов список = new СписокЗаказов();

  private final Проход проход;
  private final Проход откат;
  private final СписокЗаказов выход;
  private final int шаг;
  private final List<Проход> снимки = new ArrayList<>();
  private final List<Проход> пробные = new ArrayList<>();

  /** The units of each action that have been ordered ahead of their entries. */
  private final double[] вперёд;

  private boolean естьВперёд;
  private long отпущено;
  private long сыграно;
  private long затрачено;
  private int первый;

  /** Whether the last play's output would be timed otherwise if it were played as it stands. */
  private boolean дополнен;

  private Исход исход = БРОШЕНО;

  public Оценщик(
      ЗадачаПоиска задача, boolean точный, СчётчикРаботы работа, BooleanSupplier хватит) {
    this.задача = задача;
    исполнитель = new Исполнитель(задача, точный, работа, хватит);
    проход = исполнитель.проход;
    выход = исполнитель.выход;
    откат = проход.копия();
    шаг = 4 << Math.min(8, проход.мир.ячейки().length / 200);
    снимки.add(проход.копия());
    вперёд = new double[задача.операторов()];
    добавитьРаботы(НАИМЕНЬШАЯ_РАБОТА);
  }

  /** The work allowed for one list. */
  public long отпущено() {
    return отпущено;
  }

  /** About the work of playing the held list. */
  public long затрачено() {
    return затрачено;
  }

  /** Allows more work for one list. */
  public void добавитьРаботы(long всего) {
    отпущено = Math.max(отпущено, всего);
    исполнитель.задатьОкно(отпущено / 3);
  }

  /** How the last play ended. */
  public Исход исход() {
    return исход;
  }

  public Решение решение() {
    return new Решение(выход.пункты(), исход.полнаяЦена(), исход.шагов);
  }

  /** The held list's play at its last snapshot that is not after an entry. */
  public Проход снимок(int место) {
    return снимки.get(Math.min(место, список.длина()) / шаг);
  }

  /** Plays a list from the start, and holds it if it could be played through. */
  public Решение взять(List<Пункт> пункты) {
    return взять(пункты, НИКОГДА);
  }

  /** The same, but the play is given up if it passes a time. */
  public Решение взять(List<Пункт> пункты, double крайнееВремя) {
    if (!сыграть(
        new Проба(СписокЗаказов.из(пункты), 0, Integer.MAX_VALUE, 0, крайнееВремя, true))) {
      return Решение.НИКАКОЕ;
    }
    принять();
    return исход.цена < НИКОГДА ? решение() : Решение.НИКАКОЕ;
  }

  /** A list's price from the first snapshot, with nothing held. */
  public double цена(List<Пункт> пункты) {
    return сыграть(new Проба(СписокЗаказов.из(пункты), 0)) ? исход.полнаяЦена() : НИКОГДА;
  }

  /** False if the play was given up. */
  public boolean сыграть(Проба проба) {
    long начат = исполнитель.работа.сделано();
    СписокЗаказов пункты = проба.список;
    int сверка = проба.сходится;
    for (int и = подготовить(проба); и < пункты.длина() && !окончено(); и++) {
      if (и >= сверка && и % шаг == 0 && выход.длина() == и) {
        сверка = и + (и - проба.сходится) / 2;
        if (отстаёт(снимок(и), проба.допуск)) {
          return false;
        }
      }
      Пункт пункт = пункты.пункт(и);
      boolean вышло = исполнить(проба, и);
      while (!вышло && и + 1 < пункты.длина() && пункты.пункт(и + 1).equals(пункт)) {
        и++;
      }
    }
    снять();
    int было = выход.длина();
    завершить();
    дополнен |= выход.длина() > было;
    сыграно = исполнитель.работа.сделано() - начат;
    return исход.цена < НИКОГДА;
  }

  private boolean окончено() {
    return проход.достигнуто() || исполнитель.оборван();
  }

  /** Goes back to the last snapshot before the first change, and returns its position. */
  private int подготовить(Проба проба) {
    первый = Math.min(проба.от, список.длина());
    // A joined entry looks ahead, so a change after it concerns it too.
    while (первый > 0 && (первый % шаг != 0 || проба.список.пункт(первый - 1).вместе())) {
      первый--;
    }
    проход.стать(снимки.get(первый / шаг));
    выход.стать(проба.список, первый);
    long длиннее = 2 + 2L * проба.список.длина() / (список.длина() + 1);
    исполнитель.ограничить(
        проба.крайнееВремя,
        проба.крайнееВремя < НИКОГДА ? (затрачено + 10_000) * длиннее : отпущено);
    исполнитель.работа.учесть(150 + проба.список.длина() / 4);
    дополнен = false;
    забытьПоставки();
    return первый;
  }

  private boolean отстаёт(Проход образец, double допуск) {
    double отставание = задача.доминирование.отставание(проход.мир, образец.мир);
    boolean тоЖе = список.длина() > ДЛИННЫЙ && Math.abs(отставание) < 1e-9 * образец.мир.такт();
    return (отставание > допуск || тоЖе) && !(задача.тесно() && проход.шагов() < образец.шагов());
  }

  /** False if the entry fails. */
  private boolean исполнить(Проба проба, int место) {
    Пункт пункт = проба.список.пункт(место);
    if (естьВперёд && пункт.вид() == Пункт.Вид.ПАРТИЯ && вперёд[пункт.номер()] > 0) {
      double взято = Math.min(вперёд[пункт.номер()], пункт.число());
      вперёд[пункт.номер()] -= взято;
      if (взято == пункт.число()) {
        return true;
      }
      пункт = пункт.с(Пункт.Вид.ПАРТИЯ, пункт.число() - взято);
    }
    Проход до = снять();
    int было = выход.длина();
    if (пункт.вместе() && (место == 0 || !проба.список.пункт(место - 1).вместе())) {
      исполнитель.накопить(проба.список, место);
    }
    if (!исполнитель.выполнить(пункт, проба.сПоставками || !пункт.заказ())) {
      проход.стать(до);
      выход.обрезать(было);
      дополнен |= пункт.вместе() || (было > 0 && выход.пункт(было - 1).вместе());
      return false;
    }
    if (выход.длина() != было + 1 || !пункт.заказ()) {
      учестьПоставки(было, пункт.заказ() ? выход.длина() - 1 : выход.длина());
      дополнен |= пункт.вид() != Пункт.Вид.ПАУЗА;
    } else if (пункт.вид() == Пункт.Вид.СБРОС) {
      забытьПоставки();
    }
    return true;
  }

  private void учестьПоставки(int от, int до) {
    for (int и = от; и < до; и++) {
      if (выход.пункт(и).вид() == Пункт.Вид.ПАРТИЯ) {
        вперёд[выход.пункт(и).номер()] += выход.пункт(и).число();
        естьВперёд = true;
      }
    }
  }

  private void забытьПоставки() {
    if (естьВперёд) {
      Arrays.fill(вперёд, 0);
      естьВперёд = false;
    }
  }

  /** Copies the play: to a snapshot if one is due here. */
  private Проход снять() {
    Проход куда = откат;
    if (выход.длина() % шаг == 0) {
      while (пробные.size() <= выход.длина() / шаг) {
        пробные.add(откат.копия());
      }
      куда = пробные.get(выход.длина() / шаг);
    }
    куда.стать(проход);
    return куда;
  }

  /** Takes the play that is in progress to its end, ordering only what the request needs. */
  public Исход завершить() {
    Симулятор мир = проход.мир;
    boolean идёт = true;
    while (идёт && !проход.достигнуто() && (задача.наВремя || проход.ближайшаяВеха() >= 0)) {
      идёт = исполнитель.доЦели(0);
    }
    if (!задача.наВремя && !исполнитель.оборван()) {
      исполнитель.дождаться(задача.горизонт);
    }
    if (исполнитель.оборван() && !проход.достигнуто()) {
      исход = БРОШЕНО;
    } else if (проход.невыполнено() > 0 || задача.наВремя != проход.достигнуто()) {
      int веха = проход.ближайшаяВеха();
      double невязка = идёт ? 0 : 1 + Невязка.до(веха < 0 ? задача.цель : задача.вехи[веха], мир);
      int впереди = проход.невыполнено() - проход.просрочено();
      исход = исход(Решение.НЕГОДНО + проход.просрочено() * 1e-4 + 2 * впереди + невязка, 0, 0);
    } else if (задача.наВремя) {
      double доля =
          проход.последний() < 0
              ? Невязка.избыток(задача.цель, мир)
              : Невязка.избыток(задача.цель, задача.оператор(проход.последний()), мир);
      double избыток =
          доля > 0 ? доля * мир.такт() / (мир.время() - задача.начало + мир.такт()) : 0;
      исход = исход(задача.ценаВремени(мир.время()), избыток, 0);
    } else {
      double порядок = мир.порядок(задача.цель);
      double запас = задача.доминирование.наличные(мир) / (задача.горизонт - задача.начало);
      исход = Double.isNaN(порядок) ? БРОШЕНО : исход(-порядок, 0, запас < 1 ? запас : 1);
    }
    return исход;
  }

  private Исход исход(double цена, double избыток, double запас) {
    int лишних = Math.max(0, проход.шагов() - задача.пределШагов);
    return new Исход(цена, избыток, запас, проход.шагов(), лишних);
  }

  /** Holds the list that was played last. Its price may change if suppliers were added to it. */
  public void принять() {
    for (int круг = 0; дополнен && круг < 3; круг++) {
      var заново = new СписокЗаказов();
      заново.стать(выход, выход.длина());
      сыграть(new Проба(заново, первый));
    }
    // With suppliers still being added, later snapshots are missing: the list ends before them.
    int длина = дополнен || !(исход.цена < НИКОГДА) ? первый : выход.длина();
    список.стать(выход, длина);
    for (int и = первый / шаг + 1; и <= длина / шаг; и++) {
      if (снимки.size() <= и) {
        снимки.add(откат.копия());
      }
      пробные.set(и, снимки.set(и, пробные.get(и)));
    }
    затрачено = первый == 0 ? сыграно : Math.max(затрачено, сыграно);
    добавитьРаботы(3 * затрачено);
  }

  /** The steps that a list makes, with no rate averaged; none if that takes over so much work. */
  public Optional<List<Шаг>> шаги(List<Пункт> пункты, long работы) {
    long обычно = отпущено;
    отпущено = работы;
    проход.записывать();
    исполнитель.усреднять(false);
    boolean вышло = сыграть(new Проба(СписокЗаказов.из(пункты), 0));
    исполнитель.усреднять(true);
    отпущено = обычно;
    return Optional.of(проход.закончитьЗапись()).filter(шаги -> вышло);
  }
}
