package avt.search;

import static avt.model.Арифметика.НИКОГДА;

import avt.formula.Дробь;
import avt.model.Оператор;
import avt.model.СчётчикРаботы;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Оценщик;
import avt.search.orders.Проход;
import avt.search.orders.Пункт;
import avt.search.orders.Решение;
import avt.world.Шаг;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Plays given orders in other futures than the one that they were planned for, with no search. Each
 * is placed as soon as it is legal, or no sooner than planned, whichever does better; what is then
 * lacking is ordered too. For one thread.
 */
final class ПробыЗаказов {
  /** Sampled futures have seeds of their own, the same whatever the seed of the game is. */
  private static final long ПЕРВОЕ_ЗЕРНО = 0x8F1B_BCDC_6ED9_EBA1L;

  private static final int БУДУЩИХ = 48;
  private static final int ШТУК_ПОРОЗНЬ = 1000;

  /**
   * How orders have done over some futures: how often they failed, and their mean cost otherwise.
   */
  record Среднее(int провалов, double цена) {
    static final Comparator<Среднее> ПОРЯДОК =
        Comparator.comparingInt(Среднее::провалов).thenComparingDouble(Среднее::цена);
  }

  private final СчётчикРаботы работа = new СчётчикРаботы();
  private final ЗадачаПоиска задача;
  private final Оценщик оценщик;
  private int будущих;

  ПробыЗаказов(Запрос запрос, BooleanSupplier хватит) {
    задача = new ЗадачаПоиска(запрос);
    оценщик = new Оценщик(задача, !задача.модель.быстрая(), работа, хватит);
    оценщик.добавитьРаботы(40 * СчётчикРаботы.В_ЕДИНИЦЕ);
  }

  /** The work done so far, with that of compiling the game. */
  long потрачено() {
    return 1 + работа.сделано() / СчётчикРаботы.В_ЕДИНИЦЕ;
  }

  /** How many futures the last comparison was over. */
  int будущих() {
    return будущих;
  }

  private List<List<Пункт>> списки(List<НамеченныйЗаказ> заказы) {
    var скорее = new ArrayList<Пункт>();
    var вСрок = new ArrayList<Пункт>();
    Дробь время = задача.запрос.начало().время();
    for (НамеченныйЗаказ один : заказы) {
      if (один.время().больше(время)) {
        время = один.время();
        вСрок.add(Пункт.пауза(время.примерно()));
      }
      Оператор оператор = задача.модель.оператор(один.заказ().действие());
      double единиц = один.заказ().единиц().примерно();
      List<Пункт> пункты =
          оператор.поштучно && единиц <= ШТУК_ПОРОЗНЬ
              ? Collections.nCopies((int) единиц, задача.единица(оператор))
              : List.of(Пункт.партия(оператор, единиц));
      скорее.addAll(пункты);
      вСрок.addAll(пункты);
    }
    return скорее.equals(вСрок) ? List.of(скорее) : List.of(скорее, вСрок);
  }

  /** The steps that orders make on the request's own forecast; empty if they cannot be played. */
  Optional<List<Шаг>> шаги(List<НамеченныйЗаказ> заказы) {
    Решение лучшее = Решение.НИКАКОЕ;
    for (List<Пункт> список : списки(заказы)) {
      Решение своё = оценщик.взять(список);
      лучшее = своё.ценнее(лучшее) ? своё : лучшее;
    }
    return лучшее.годно() ? оценщик.шаги(лучшее.пункты(), оценщик.отпущено()) : Optional.empty();
  }

  /** The orders among some steps, with their times on that forecast. */
  List<НамеченныйЗаказ> заказы(List<Шаг> шаги) {
    var заказы = new ArrayList<НамеченныйЗаказ>();
    Проход проход = оценщик.исполнитель.проход;
    проход.стать(оценщик.снимок(0));
    оценщик.исполнитель.ограничить(НИКОГДА, оценщик.отпущено());
    for (Шаг шаг : шаги) {
      if (шаг instanceof Шаг.Заказать заказ) {
        // A double may lie just past the tick that it stands for.
        заказы.add(
            new НамеченныйЗаказ(
                Дробь.из(BigDecimal.valueOf(проход.мир.время() * (1 - 1e-13))), заказ));
        проход.заказать(задача.модель.оператор(заказ.действие()), заказ.единиц().примерно());
      } else {
        оценщик.исполнитель.переждать(шаг.единиц().примерно());
      }
    }
    return заказы;
  }

  /** How each of some plans does over the same sampled futures, as many as so much work allows. */
  List<Среднее> сравнить(List<List<НамеченныйЗаказ>> планы, long предел) {
    List<List<List<Пункт>>> списки = планы.stream().map(this::списки).toList();
    var провалы = new int[планы.size()][2];
    var суммы = new double[планы.size()][2];
    long конец = потрачено() + предел;
    for (будущих = 0; будущих < БУДУЩИХ && (будущих == 0 || потрачено() < конец); будущих++) {
      оценщик.снимок(0).мир.загрузить(задача.запрос.начало().сЗерном(ПЕРВОЕ_ЗЕРНО + будущих));
      for (int и = 0; и < списки.size(); и++) {
        for (int к = 0; к < списки.get(и).size(); к++) {
          double цена = оценщик.цена(списки.get(и).get(к));
          провалы[и][к] += цена < Решение.НЕГОДНО ? 0 : 1;
          суммы[и][к] +=
              цена < Решение.НЕГОДНО ? (задача.наВремя ? 1 : -1) * задача.значение(цена) : 0;
        }
      }
    }
    return IntStream.range(0, планы.size())
        .mapToObj(
            и ->
                IntStream.range(0, списки.get(и).size())
                    .mapToObj(
                        к ->
                            new Среднее(
                                провалы[и][к], суммы[и][к] / Math.max(1, будущих - провалы[и][к])))
                    .min(Среднее.ПОРЯДОК)
                    .orElseThrow())
        .toList();
  }
}
