package avt.search.proof;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.model.Симулятор;
import avt.model.СчётчикРаботы;
import avt.search.bounds.ОценкиУзлов;
import avt.search.bounds.ШкалаЦены;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Проход;
import avt.search.ЦельПоиска;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One pass of a complete beam search. A layer holds the worlds after so many orders. A world goes
 * no further if another dominates it, or if its bound is no better than the record; of the rest,
 * those with the best bounds fill the width. So no plan beats both the record and the best bound
 * that was dropped for width, and a pass that dropped none has proved the record.
 */
final class ПолныйЛуч {
  private static final int ПРЕДЕЛ_СЛОЁВ = 1000;
  private static final int ПРЕДЕЛ_ПОТОМКОВ = 20_000;
  private static final long РАБОТЫ_НА_УЗЕЛ = 30_000_000;

  /** With fewer ticks than this, it is quicker to visit each than to move groups. */
  private static final int МАЛО_ТАКТОВ = 4;

  /** What a pass looks for. */
  enum Цель {
    /** A better value in any number of steps. */
    ЗНАЧЕНИЕ,
    /** A better value within the request's limit on steps. */
    ЗНАЧЕНИЕ_В_ПРЕДЕЛЕ,
    /** The same value in fewer steps. */
    ДЛИНА
  }

  final Рекорд рекорд;

  /** The most of each slot in any world so far, and the largest lot of each action. */
  final double[] наибольшие;

  final double[] партии;

  private final ЗадачаПоиска задача;
  private final ПравилаОтсечения правила;
  private final ШкалаЦены шкала;
  private final ОценкиУзлов оценки;
  private final СчётчикРаботы работа;
  private final int ширина;
  private final boolean сШагами;
  private final @Nullable Дробь горизонт;
  private final СравнениеМиров сравнение;
  private final Вершины вершины;
  private final boolean сЦиклами;
  private final @Nullable Предоплата предоплата;
  private final ХодыПоТактам поТактам;
  private @Nullable ХодыГруппами группами;
  private final Проход образец;
  private final Deque<УзелПоиска> свободные = new ArrayDeque<>();
  private final List<УзелПоиска> прежние = new ArrayList<>();
  private List<УзелПоиска> слой = new ArrayList<>();
  private List<УзелПоиска> следующий = new ArrayList<>();
  private УзелПоиска заготовка;
  private int слоёв;
  private int раскрыто;
  private int оценено;
  private int потомков;
  private long крайняяРабота;
  private double отброшено = НИКОГДА;

  /** Whether it seeks only a bound, and so has no use for worlds past the best one dropped. */
  boolean толькоГраница;

  ПолныйЛуч(
      ЗадачаПоиска задача,
      ПравилаОтсечения правила,
      ОценкиУзлов оценки,
      Проход начало,
      Цель цель,
      int ширина) {
    this.задача = задача;
    this.правила = правила;
    this.оценки = оценки;
    this.ширина = ширина;
    шкала = оценки.шкала;
    работа = оценки.работа;
    образец = начало;
    сШагами = цель != Цель.ЗНАЧЕНИЕ;
    горизонт =
        задача.запрос.цельПоиска() instanceof ЦельПоиска.Максимум максимум
            ? максимум.горизонт()
            : null;
    рекорд =
        new Рекорд(
            задача, шкала, цель == Цель.ДЛИНА, сШагами ? задача.пределШагов : Integer.MAX_VALUE);
    наибольшие = new double[задача.модель.переменные.length];
    партии = new double[задача.операторов()];
    boolean точный = начало.мир.точный() != null;
    сравнение = new СравнениеМиров(задача.модель, точный ? null : правила.польза, начало);
    сЦиклами = сравнение.сЦиклами();
    предоплата =
        точный || сШагами || сЦиклами || правила.польза == null
            ? null
            : Предоплата.для(правила.польза, сравнение);
    вершины = new Вершины(this::неХуже, работа);
    поТактам = new ХодыПоТактам(this, правила, начало, сШагами && !правила.поОдному);
    заготовка = новый();
    заготовка.проход.стать(начало);
    принять();
  }

  /** The best bound among the worlds dropped for width; infinite if there are none. */
  double отброшено() {
    return отброшено < рекорд.порог ? отброшено : НИКОГДА;
  }

  /** Whether its plans have grown too long for any width to help. */
  boolean бездонен() {
    return слоёв >= ПРЕДЕЛ_СЛОЁВ;
  }

  /** Expands a node, or works out a bound; false once the pass is over. */
  boolean шагнуть() {
    if (раскрыто < слой.size() && следующий.size() < 3 * ширина) {
      раскрыть(слой.get(раскрыто++));
    } else if (оценено < следующий.size()) {
      УзелПоиска узел = следующий.get(оценено++);
      if (нужен(узел)) {
        узел.оценка = Math.max(узел.оценка, оценки.тщательно(узел.проход, узел.заказано, порог()));
      }
    } else {
      отобрать();
      return раскрыто < слой.size();
    }
    return true;
  }

  private boolean нужен(УзелПоиска узел) {
    return !узел.превзойдён && узел.оценка < порог();
  }

  private double порог() {
    return толькоГраница && отброшено < рекорд.порог ? отброшено : рекорд.порог;
  }

  private void раскрыть(УзелПоиска узел) {
    if (слоёв == 1 && сШагами && правила.группами && !правила.поОдному) {
      double тактов = доПорога(образец.мир);
      группами =
          тактов > МАЛО_ТАКТОВ && тактов < 1e15 && образец.мир.точный() == null
              ? new ХодыГруппами(this, правила, поТактам, задача.наВремя)
              : null;
    }
    if (нужен(узел) && (предоплата == null || !предоплата.превзойдён(узел, вершины))) {
      потомков = 0;
      крайняяРабота = работа.сделано() + Math.min(РАБОТЫ_НА_УЗЕЛ, 50_000L * ширина);
      boolean целиком =
          слоёв < Math.min(ПРЕДЕЛ_СЛОЁВ, 30 * ширина)
              && (группами != null ? группами.раскрыть(узел) : поТактам.раскрыть(узел, true));
      if (!целиком || устал()) {
        отброшено = Math.min(отброшено, узел.оценка);
      }
    }
  }

  /** Cuts the next layer to size, and goes on to it if this one is done. */
  private void отобрать() {
    boolean готов = раскрыто == слой.size();
    var живые = new ArrayList<УзелПоиска>();
    var выбывшие = new ArrayList<УзелПоиска>();
    for (УзелПоиска узел : следующий) {
      (нужен(узел) ? живые : выбывшие).add(узел);
    }
    int мест = готов ? ширина : 2 * ширина;
    // The best worlds go first, so that their children are there to dominate the rest.
    if (живые.size() > мест || предоплата != null) {
      живые.sort(
          Comparator.<УзелПоиска>comparingDouble(узел -> узел.оценка)
              .thenComparingDouble(узел -> (задача.наВремя ? 1 : -1) * узел.время));
      работа.учесть(60L * живые.size());
    }
    if (живые.size() > мест) {
      отброшено = Math.min(отброшено, живые.get(мест).оценка);
      выбывшие.addAll(живые.subList(мест, живые.size()));
      живые.subList(мест, живые.size()).clear();
    }
    свободные.addAll(выбывшие);
    работа.учесть(10L * следующий.size());
    следующий = живые;
    if (готов) {
      перейти();
    }
    оценено = следующий.size();
    вершины.очистить();
    if (сЦиклами) {
      List.of(прежние, слой)
          .forEach(
              узлы -> узлы.stream().filter(узел -> !узел.превзойдён).forEach(вершины::добавить));
      работа.учесть(5L * (прежние.size() + слой.size()));
    }
    следующий.forEach(вершины::добавить);
  }

  /** Where a plan can come back to a vertex, the latest layers are remembered. */
  private void перейти() {
    прежние.addAll(слой);
    if (!сЦиклами || прежние.size() > ширина + 1000) {
      var забытые =
          прежние.subList(0, сЦиклами ? прежние.size() - ширина / 2 - 500 : прежние.size());
      свободные.addAll(забытые);
      забытые.clear();
    }
    слой = следующий;
    следующий = new ArrayList<>();
    раскрыто = 0;
    слоёв++;
  }

  private boolean неХуже(УзелПоиска один, УзелПоиска другой) {
    if (сШагами) {
      // Without a spare step, a world cannot wait for another, or join its group.
      boolean рядом =
          один.время == другой.время
              && (другой.группа == null
                  || (один.группа != null && один.группа.основа() == другой.группа.основа()));
      if (один.шагов + (рядом || правила.поОдному ? 0 : 1) > другой.шагов) {
        return false;
      }
    }
    return один.время <= другой.время && сравнение.неХуже(один.проход, другой.проход);
  }

  private УзелПоиска новый() {
    return свободные.isEmpty()
        ? new УзелПоиска(образец.копия(), партии.length)
        : свободные.removeLast();
  }

  /** The node in which the next child is to be played. */
  УзелПоиска заготовка() {
    return заготовка;
  }

  /** Takes the child that has been played. */
  void принять() {
    УзелПоиска узел = заготовка;
    потомков++;
    работа.учесть(40);
    if (узел.путь.оператор() != null) {
      партии[узел.путь.оператор().номер] =
          Math.max(партии[узел.путь.оператор().номер], узел.путь.единиц());
    }
    if (!осмотреть(узел.проход) || !хватитШагов(узел.шагов)) {
      return;
    }
    if (узел.проход.достигнуто()) {
      закончить(узел.проход, узел, 0);
      return;
    }
    if (узел.оценка < порог()) {
      узел.время = узел.проход.мир.время();
      узел.ключ = сравнение.ключ(узел.проход.мир);
      if (вершины.внести(узел)) {
        следующий.add(узел);
        заготовка = новый();
      }
    }
  }

  /** Notes a world that a play has come to, and says whether the play is worth going on with. */
  boolean осмотреть(Проход проход) {
    Симулятор мир = проход.мир;
    return запомнить(мир)
        && !проход.опоздал()
        && (!задача.наВремя || шкала.время.шагов(мир.время()) < порог());
  }

  /** False for a world whose numbers the fast simulator cannot be trusted with. */
  boolean запомнить(Симулятор мир) {
    boolean мал = true;
    if (мир.точный() == null) {
      double[] ячейки = мир.ячейки();
      for (int и = 0; и < наибольшие.length; и++) {
        if (!(ячейки[и] <= наибольшие[и])) {
          наибольшие[и] = ячейки[и];
        }
        мал &= ячейки[и] < 1e14;
      }
    }
    return мал;
  }

  /** Takes a play that has come to the horizon or the target, so many ticks after a node. */
  void закончить(Проход проход, УзелПоиска узел, double тактов) {
    if (проход.невыполнено() == 0 && проход.достигнуто() == задача.наВремя) {
      рекорд.учесть(проход.мир, узел.путь, тактов, узел.шагов + (тактов > 0 ? 1 : 0));
    }
  }

  /** A bound for a play that has only waited since a node; infinite if that rules it out. */
  double оценить(Проход проход, УзелПоиска узел, boolean тщательно) {
    double оценка = Math.max(узел.оценка, оценки.быстро(проход, узел.заказано));
    if (тщательно && оценка < порог()) {
      оценка = Math.max(оценка, оценки.тщательно(проход, узел.заказано, порог()));
    }
    return оценка < порог() ? оценка : НИКОГДА;
  }

  boolean хватитШагов(int шагов) {
    return шагов <= рекорд.пределШагов;
  }

  /** Whether the node in hand has had its share of the work. */
  boolean устал() {
    return работа.сделано() > крайняяРабота
        || потомков > Math.min(ПРЕДЕЛ_ПОТОМКОВ, 16 * ширина + 2 * партии.length);
  }

  /** The ticks to the horizon, if there is one. */
  double доКонца(Симулятор мир) {
    return горизонт == null ? НИКОГДА : мир.доТочногоМомента(горизонт);
  }

  /** The ticks, of a constant length, after which nothing is of use. */
  double доПорога(Симулятор мир) {
    return задача.наВремя ? Math.ceil(порог()) - 1 - шкала.время.шагов(мир.время()) : доКонца(мир);
  }

  /** An order that shortens the tick can bring the same check-in round again. */
  double доЗахода(Симулятор мир, double тактов) {
    return !шкала.время.поТактам
            && мир.открыто()
            && тактов < НИКОГДА
            && задача.запрос.расписание().сПаузами()
        ? 1
        : мир.доЗахода(тактов);
  }
}
