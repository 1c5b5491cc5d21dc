package avt.search.engine;

import avt.model.Оператор;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Оценщик;
import avt.search.orders.Пункт;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lists for a search to start from. */
final class Начала {
  private static final int ВАРИАНТОВ = 12;
  private static final int НЕМНОГО = 3;
  private static final int ПОВТОРОВ = 400;
  private static final int ШТУК_ПОРОЗНЬ = 1000;

  private Начала() {}

  /** The needs of the request alone, by several suppliers, and each way to raise the value. */
  static List<List<Пункт>> простые(ЗадачаПоиска задача) {
    var списки = new ArrayList<List<Пункт>>();
    списки.add(List.of());
    for (int и = 1;
        и < Math.min(ВАРИАНТОВ, задача.полезные.size())
            && (задача.наВремя || !задача.запрос.вехи().isEmpty());
        и++) {
      списки.add(List.of(Пункт.из(Пункт.Вид.ЦЕЛЬ, -1, 0).сВариантом(2 * и)));
    }
    for (Оператор оператор : задача.полезные) {
      if (!задача.наВремя && задача.модель.зависимости().влияет(оператор, задача.цель)) {
        списки.add(List.of(Пункт.из(Пункт.Вид.ПРЕДЕЛ, оператор.номер, 0)));
        списки.add(
            List.of(Пункт.пауза(задача.горизонт), Пункт.из(Пункт.Вид.ВСЁ, оператор.номер, 0)));
        списки.add(Collections.nCopies(ПОВТОРОВ, задача.единица(оператор)));
      } else if (задача.полезные.size() == 1) {
        списки.add(Collections.nCopies(ПОВТОРОВ, задача.единица(оператор)));
      }
    }
    // One dear investment, with all that it needs, may pay only if the rest of the plan adapts.
    List<List<Пункт>> наибольшие =
        списки.stream()
            .filter(список -> список.size() == 1 && список.get(0).вид() == Пункт.Вид.ПРЕДЕЛ)
            .toList();
    for (Оператор оператор : задача.полезные) {
      if (наибольшие.size() <= НЕМНОГО && !задача.модель.зависимости().обмен(оператор)) {
        наибольшие.forEach(один -> списки.add(List.of(задача.единица(оператор), один.get(0))));
      }
    }
    return списки;
  }

  /**
   * Where plays are too slow for annealing to try much: the largest lot of each action that sets
   * the pace of a mechanic, to be tried one by one. Every second line takes every second of them.
   */
  static List<Пункт> крайние(ЗадачаПоиска задача, int линия) {
    List<Пункт> все =
        вложения(задача).stream()
            .map(оператор -> Пункт.из(Пункт.Вид.ВСЁ, оператор.номер, 0))
            .toList();
    return IntStream.range(0, все.size())
        .filter(и -> и % 2 == линия % 2)
        .mapToObj(все::get)
        .toList();
  }

  /** There too: a few rounds of all of them. A plan that only meets its needs may be far longer. */
  static List<List<Пункт>> поКругу(ЗадачаПоиска задача, int линия) {
    List<Пункт> круг = вложения(задача).stream().map(задача::единица).toList();
    return (линия % 2 == 0 ? Stream.of(4, 1) : Stream.of(2, 8))
        .filter(кругов -> задача.наВремя && !круг.isEmpty())
        .map(кругов -> Collections.nCopies(кругов, круг).stream().flatMap(List::stream).toList())
        .toList();
  }

  /** Those with a limit or a condition, which are often settings or upgrades, come first. */
  private static List<Оператор> вложения(ЗадачаПоиска задача) {
    var зависимости = задача.модель.зависимости();
    return задача.полезные.stream()
        .filter(
            оператор ->
                задача.модель.сСоветами()
                    && оператор.действие.даёт().stream()
                        .anyMatch(даёт -> зависимости.вТемпах(даёт.величина())))
        .sorted(
            Comparator.comparing(оператор -> оператор.лимит == null && оператор.требует == null))
        .toList();
  }

  /**
   * Someone else's plan as lists: with each order as soon as it is legal, and at its own time.
   *
   * @param оценщик only tells the time of each step
   */
  static List<List<Пункт>> изПлана(List<Шаг> шаги, Оценщик оценщик) {
    ЗадачаПоиска задача = оценщик.задача;
    var скорее = new ArrayList<Пункт>();
    var вСрок = new ArrayList<Пункт>();
    var проход = оценщик.исполнитель.проход;
    проход.стать(оценщик.снимок(0));
    оценщик.исполнитель.ограничить(Double.POSITIVE_INFINITY, 10 * оценщик.отпущено());
    for (Шаг шаг : шаги) {
      double единиц = шаг.единиц().примерно();
      if (шаг instanceof Шаг.Заказать заказ) {
        Оператор оператор = задача.модель.оператор(заказ.действие());
        List<Пункт> пункты =
            оператор.поштучно && !задача.тесно() && единиц <= ШТУК_ПОРОЗНЬ
                ? Collections.nCopies((int) единиц, задача.единица(оператор))
                : List.of(Пункт.партия(оператор, единиц));
        скорее.addAll(пункты);
        вСрок.addAll(пункты);
        проход.заказать(оператор, единиц);
      } else {
        оценщик.исполнитель.переждать(единиц);
        вСрок.add(Пункт.пауза(проход.мир.время()));
      }
    }
    return List.of(скорее, вСрок);
  }
}
