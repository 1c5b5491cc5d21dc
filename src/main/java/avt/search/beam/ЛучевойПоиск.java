package avt.search.beam;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.Оператор;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Исполнитель;
import avt.search.orders.Оценщик;
import avt.search.orders.Проход;
import avt.search.orders.Пункт;
import avt.search.orders.Решение;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One pass of a beam search (Zhang 1998; Kuroiwa and Beck 2023) over the graph of worlds. A move is
 * an order, all that can be paid of one, a run of orders up to a threshold, or a tick's wait. A
 * layer holds worlds of about one moment. Those that have ordered the same meet at one vertex,
 * where a dominated one is dropped. Each world is completed to a plan with no further investment,
 * and ranked by payback: the share of the way that it has cut, against the time that this took. At
 * a width of 1 that is the greedy payback rule.
 */
public final class ЛучевойПоиск {
  /** The layers that are searched after the last one in which a move paid. */
  private static final int ТЕРПЕНИЕ = 3;

  /** The layers whose vertices are remembered. */
  private static final int ПАМЯТЬ = 6;

  /** The greedy rule tries every order once in so many layers, and every run a third as often. */
  private static final int ПЕРИОД = 8;

  /** In a game of no more ticks than this, each has its own layers, and waiting one is a move. */
  private static final int МАЛО_ТАКТОВ = 200;

  private static final int СЛОЁВ_В_ТАКТЕ = 12;

  /**
   * How a world stands.
   *
   * @param время net of the money in hand
   * @param остаток the logarithm of the time still needed, or minus that of the value
   * @param цена that of its completion
   */
  private record Положение(double время, double остаток, double цена) {}

  private record Вершина(Проход проход, Путь путь, Положение положение) {}

  private record Потомок(Вершина родитель, Пункт ход, Положение положение) {
    double выигрыш() {
      return 1 - Math.exp(положение.остаток - родитель.положение.остаток);
    }

    double задержка() {
      return Math.max(
          положение.время - родитель.положение.время, 1e-4 * родитель.проход.мир.такт());
    }
  }

  private final ЗадачаПоиска задача;
  private final Оценщик оценщик;
  private final Исполнитель исполнитель;
  private final Проход проход;
  private final int ширина;
  private final boolean поТактам;
  private final List<Пункт> ходы = new ArrayList<>();

  /** The moment at which each layer ends, as the held list goes. */
  private final double[] моменты;

  private final TreeMap<Integer, List<Потомок>> впереди = new TreeMap<>();
  private final Deque<Map<Long, List<Проход>>> вершины = new ArrayDeque<>();

  /** Each move's payback when it was last tried: the share of the way that it cut in a period. */
  private final double[] отдачи;

  private List<Вершина> слой;
  private int номерСлоя;
  private int раскрыто;

  /** The best payback of a move from the layer's first world. */
  private double отдача;

  private double лучшийДоход;
  private int безУлучшений;
  private Путь лучший = new Путь(null, List.of());
  private double лучшаяЦена;

  /** The list that an evaluator holds gives the layers of a wide beam their moments. */
  public ЛучевойПоиск(Оценщик оценщик, int ширина) {
    this.оценщик = оценщик;
    this.ширина = ширина;
    задача = оценщик.задача;
    исполнитель = оценщик.исполнитель;
    проход = исполнитель.проход;
    for (Оператор оператор : задача.полезные) {
      ходы.add(задача.единица(оператор));
      if (!оператор.поштучно && (ширина > 1 || задача.модель.зависимости().обмен(оператор))) {
        ходы.add(Пункт.из(Пункт.Вид.ВСЁ, оператор.номер, 0));
      }
    }
    for (int и = 0; и < задача.модель.зависимости().пороги().size(); и++) {
      ходы.add(Пункт.из(Пункт.Вид.ПОРОГ, и, 0));
    }
    отдачи = new double[ходы.size()];
    double такт = оценщик.снимок(0).мир.такт();
    поТактам = ширина > 1 && задача.горизонт - задача.начало <= МАЛО_ТАКТОВ * такт;
    моменты = new double[ширина == 1 || поТактам ? 0 : оценщик.список.длина()];
    for (int и = 0; и < моменты.length; и++) {
      моменты[и] = задача.доминирование.чистоеВремя(оценщик.снимок(и + 3).мир);
    }
    Проход корень = оценщик.снимок(0).копия();
    проход.стать(корень);
    слой = List.of(new Вершина(корень, лучший, завершить(НИКОГДА)));
    лучшаяЦена = слой.get(0).положение.цена;
    вершины.add(new HashMap<>());
    занять(корень);
  }

  /** The best list so far, before its completion. */
  public List<Пункт> лучший() {
    return лучший.пункты();
  }

  /** Expands one vertex; false once the pass is over. */
  public boolean шагнуть() {
    if (раскрыто < слой.size()) {
      Вершина вершина = слой.get(раскрыто++);
      if (ширина == 1) {
        раскрытьЛениво(вершина);
      } else {
        раскрыть(вершина);
      }
      return true;
    }
    if (впереди.isEmpty()) {
      return false;
    }
    отобрать();
    return ++безУлучшений <= ТЕРПЕНИЕ * (Integer.numberOfTrailingZeros(ширина) + 1)
        || поТактам
        || номерСлоя < моменты.length;
  }

  private void раскрыть(Вершина вершина) {
    ходы.forEach(ход -> попробовать(вершина, ход));
    var мир = вершина.проход.мир;
    if (поТактам) {
      попробовать(вершина, Пункт.пауза(мир.время() + мир.такт()));
    }
  }

  /**
   * A move's payback hardly depends on other moves, so while the greedy rule is gaining it tries
   * the move that it has just made, those that were best when last tried, and the rest in turn.
   */
  private void раскрытьЛениво(Вершина вершина) {
    List<Пункт> последние = вершина.путь.последние();
    var свежие = new boolean[отдачи.length];
    for (int и = 0; и < отдачи.length; и++) {
      свежие[и] =
          (номерСлоя + и) % (ходы.get(и).заказ() ? ПЕРИОД : 3 * ПЕРИОД) == 0
              || безУлучшений > 1
              || номерСлоя < 2 * ПЕРИОД
              || ходы.get(и).заказ(последние.get(последние.size() - 1).номер());
      отдачи[и] = свежие[и] ? попробовать(вершина, ходы.get(и)) : отдачи[и];
    }
    while (true) {
      int ход = -1;
      for (int и = 0; и < отдачи.length; и++) {
        ход = !свежие[и] && (ход < 0 || отдачи[и] > отдачи[ход]) ? и : ход;
      }
      if (ход < 0 || отдачи[ход] < 0.9 * отдача) {
        return;
      }
      свежие[ход] = true;
      отдачи[ход] = попробовать(вершина, ходы.get(ход));
    }
  }

  /** No run cuts the whole way, so one that takes longer than the best payback cannot be best. */
  private boolean сходить(Вершина откуда, Пункт ход, double отдачаНеНиже) {
    проход.стать(откуда.проход);
    исполнитель.выход.обрезать(0);
    double крайнее = проход.мир.время() + проход.мир.такт() + 1 / отдачаНеНиже;
    исполнитель.ограничить(ход.вид() == Пункт.Вид.ПОРОГ ? крайнее : НИКОГДА, оценщик.отпущено());
    return исполнитель.выполнить(ход) && исполнитель.выход.длина() > 0;
  }

  /** Returns the move's payback. */
  private double попробовать(Вершина откуда, Пункт ход) {
    if (!сходить(откуда, ход, отдача) || проход.шагов() > задача.пределШагов) {
      return 0;
    }
    double тактов = (проход.мир.время() - задача.начало) / оценщик.снимок(0).мир.такт();
    int пунктов = исполнитель.выход.длина();
    boolean конец = проход.достигнуто();
    Положение положение = завершить(задача.время(откуда.положение.цена + 0.5));
    исполнитель.работа.учесть(400);
    if (раскрыто == 1 && положение.цена < откуда.положение.цена - 1e-12) {
      безУлучшений = 0;
    }
    if (положение.цена < лучшаяЦена - 1e-12) {
      лучшаяЦена = положение.цена;
      исполнитель.выход.обрезать(пунктов);
      лучший = new Путь(откуда.путь, исполнитель.выход.пункты());
      безУлучшений = 0;
    }
    if (конец || !(положение.остаток < НИКОГДА)) {
      return 0;
    }
    int куда = поТактам ? (int) Math.round(тактов) * СЛОЁВ_В_ТАКТЕ : 0;
    if (поТактам && куда + СЛОЁВ_В_ТАКТЕ == номерСлоя + 1) {
      return 0;
    }
    куда = Math.max(куда, номерСлоя + 1);
    while (куда < моменты.length && моменты[куда] < положение.время) {
      куда++;
    }
    var потомок = new Потомок(откуда, ход, положение);
    впереди.computeIfAbsent(куда, новый -> new ArrayList<>()).add(потомок);
    double своя = потомок.выигрыш() / потомок.задержка();
    отдача = раскрыто == 1 && своя > отдача ? своя : отдача;
    return своя > 0 ? своя : 0;
  }

  private Положение завершить(double крайнее) {
    double время = задача.доминирование.чистоеВремя(проход.мир);
    double доход = задача.доминирование.доход(проход.мир);
    if (доход < лучшийДоход) {
      // Money does not become worth more because its source has been sold.
      время += (проход.мир.время() - время) * (1 - доход / лучшийДоход);
    }
    исполнитель.ограничить(крайнее, оценщик.отпущено());
    Оценщик.Исход исход = оценщик.завершить();
    double цена = исход.гладкаяЦена(0);
    return new Положение(
        время,
        задача.наВремя && цена < Решение.НЕГОДНО
            ? Math.log(Math.max(задача.начало + Math.exp(цена) - время, 1e-9))
            : цена,
        исход.лишнихШагов() > 0 ? исход.полнаяЦена() : цена);
  }

  private void отобрать() {
    номерСлоя = впереди.firstKey();
    List<Потомок> потомки = впереди.pollFirstEntry().getValue();
    потомки.sort(Comparator.comparingDouble(this::ранг));
    исполнитель.работа.учесть(400L * потомки.size());
    вершины.add(new HashMap<>());
    if (вершины.size() > ПАМЯТЬ) {
      вершины.remove();
    }
    слой = new ArrayList<>();
    for (int и = 0; и < потомки.size() && слой.size() < ширина; и++) {
      Потомок потомок = потомки.get(и);
      boolean пауза = потомок.ход.вид() == Пункт.Вид.ПАУЗА;
      if (сходить(потомок.родитель, потомок.ход, 0) && (пауза || !превзойдён())) {
        var путь = new Путь(потомок.родитель.путь, исполнитель.выход.пункты());
        Проход свой = проход.копия();
        занять(свой);
        лучшийДоход =
            Math.max(лучшийДоход, слой.isEmpty() ? задача.доминирование.доход(свой.мир) : 0);
        слой.add(new Вершина(свой, путь, потомок.положение));
        исполнитель.работа.учесть(400);
      }
    }
    раскрыто = 0;
    отдача = слой.isEmpty() ? отдача : 0;
  }

  /** Lower is better: the way that is left, with time charged at the best payback. */
  private double ранг(Потомок потомок) {
    Положение до = потомок.родитель.положение;
    return ширина == 1
            && до.остаток < Решение.НЕГОДНО
            && потомок.положение.остаток < Решение.НЕГОДНО
        ? отдача * потомок.задержка() - потомок.выигрыш()
        : потомок.положение.остаток + отдача * потомок.положение.время;
  }

  private void занять(Проход новый) {
    вершины
        .getLast()
        .computeIfAbsent(задача.доминирование.ключ(новый.мир), ключ -> new ArrayList<>(1))
        .add(новый);
  }

  private boolean превзойдён() {
    Long ключ = задача.доминирование.ключ(проход.мир);
    for (var прежние : вершины) {
      for (Проход другой : прежние.getOrDefault(ключ, List.of())) {
        if (проход.неЛучше(другой)) {
          return true;
        }
      }
    }
    return false;
  }
}
