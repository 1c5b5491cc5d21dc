package avt.search.engine;

import static avt.model.Арифметика.НИКОГДА;

import avt.model.СчётчикРаботы;
import avt.search.beam.Коридор;
import avt.search.beam.ЛучевойПоиск;
import avt.search.beam.СерияСбросов;
import avt.search.improve.Отжиг;
import avt.search.orders.ЗадачаПоиска;
import avt.search.orders.Оценщик;
import avt.search.orders.Пункт;
import avt.search.orders.Решение;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thread's search. It cools the best list again and again, and searches a corridor along what
 * each cooling ends with. An even line begins with the greedy pass, and its coolings are quick. An
 * odd one cools slowly, and widens the beam in between.
 */
final class ЛинияПоиска {
  /** The work that the greedy pass may do before it has to share. */
  private static final long РАБОТЫ_ЖАДНОГО = 80_000_000;

  /** The most worlds that a beam keeps in all its layers, which bounds its memory. */
  private static final int ПРЕДЕЛ_МИРОВ = 50_000;

  private static final int ПРЕДЕЛ_КОРИДОРА = 256;

  /** A beam that comes so near to the best gets more of the work. */
  private static final double ПОЧТИ_ЛУЧШЕЕ = 0.01;

  /** A cooling that is so far behind another line's list is given up. */
  private static final double БЕЗНАДЁЖНО = 0.25;

  /** After so many coolings with no gain, one looks for fewer steps instead. */
  private static final int НЕУДАЧ_ДО_СОКРАЩЕНИЯ = 3;

  final Оценщик оценщик;
  final СчётчикРаботы работа = new СчётчикРаботы();
  private final ЗадачаПоиска задача;
  private final boolean долгая;
  private final SplittableRandom случай;
  private final Отжиг отжиг;
  private final ГрафикОтжига график;
  private final Deque<List<Пункт>> кандидаты = new ArrayDeque<>();
  private final Deque<Пункт> крайние;
  private final List<List<Пункт>> недоигранные = new ArrayList<>();
  private Решение лучшее = Решение.НИКАКОЕ;

  /** What the cooling or the corridor in progress began with. */
  private Решение исходное = Решение.НИКАКОЕ;

  private boolean остывает;
  private boolean сокращает;
  private int неудач;
  private @Nullable Коридор коридор;
  private long наКоридор;
  private @Nullable ЛучевойПоиск луч;
  private int ширина;
  private long наЛуч;

  /** The greedy pass can be slow, so its list so far counts whenever its work has doubled. */
  private long следующийПоказ = 2_000_000;

  private double доляЛуча = 0.1;

  ЛинияПоиска(ЗадачаПоиска задача, boolean точная, int номер, BooleanSupplier хватит) {
    this.задача = задача;
    долгая = номер % 2 == 1;
    ширина = долгая ? 4 : 1;
    случай = new SplittableRandom(номер);
    оценщик = new Оценщик(задача, точная, работа, хватит);
    отжиг = new Отжиг(оценщик, случай);
    график = new ГрафикОтжига(долгая);
    кандидаты.addAll(Начала.поКругу(задача, номер));
    кандидаты.addAll(Начала.простые(задача));
    крайние = new ArrayDeque<>(Начала.крайние(задача, номер));
  }

  Решение лучшее() {
    return отжиг.лучшее().лучше(лучшее) ? отжиг.лучшее() : лучшее;
  }

  /** Learns of the best list of all the lines, and of some lists to try. */
  void узнать(Решение общее, List<List<Пункт>> списки) {
    списки.forEach(кандидаты::addFirst);
    учесть(общее);
    if (остывает && общее.цена() < отжиг.лучшее().цена() - БЕЗНАДЁЖНО) {
      остывает = false;
    }
  }

  private Решение учесть(Решение новое) {
    лучшее = новое.лучше(лучшее) ? новое : лучшее;
    return новое;
  }

  void шагнуть() {
    long было = работа.сделано();
    if (остывает) {
      if (!отжиг.шагнуть()) {
        остыть();
      }
    } else if (коридор != null) {
      вестиКоридор(коридор);
      наКоридор += работа.сделано() - было;
    } else if (!крайние.isEmpty() && лучшее.годно()) {
      учесть(
          оценщик.взять(
              Stream.concat(Stream.of(крайние.remove()), лучшее.пункты().stream()).toList(),
              крайнееВремя()));
    } else if (!кандидаты.isEmpty()) {
      List<Пункт> кандидат = кандидаты.remove();
      double крайнее = крайнееВремя();
      if (учесть(оценщик.взять(кандидат, крайнее)).цена() == НИКОГДА && крайнее == НИКОГДА) {
        недоигранные.add(кандидат);
      }
    } else if (пораДоиграть()) {
      оценщик.добавитьРаботы(3 * оценщик.отпущено());
      кандидаты.addAll(недоигранные);
      недоигранные.clear();
      работа.учесть(оценщик.отпущено() / 10);
    } else if (чередЛуча()) {
      вестиЛуч();
      наЛуч += работа.сделано() - было;
    } else {
      нагреть();
    }
  }

  /** Where plays are slow, a list is given up once it is later than the best. */
  private double крайнееВремя() {
    return задача.модель.сСоветами() ? задача.время(лучшее.цена() + 1e-9) : НИКОГДА;
  }

  /** Lists that took too much work get more, as long as that is a small share of all. */
  private boolean пораДоиграть() {
    return лучшее.цена() == Double.POSITIVE_INFINITY
        || (!недоигранные.isEmpty()
            && !долгая
            && работа.сделано() > 2 * оценщик.отпущено() * недоигранные.size());
  }

  private boolean чередЛуча() {
    return долгая
        ? график.циклов() > 0
            && наЛуч <= работа.сделано() * доляЛуча
            && (long) ширина * (10 + лучшее.пункты().size()) <= ПРЕДЕЛ_МИРОВ
        : ширина == 1 && наЛуч <= РАБОТЫ_ЖАДНОГО + работа.сделано() / 3;
  }

  private void вестиЛуч() {
    if (луч == null) {
      оценщик.взять(долгая ? лучшее.пункты() : List.of());
      луч = new ЛучевойПоиск(оценщик, ширина);
    }
    if (луч.шагнуть()) {
      if (ширина == 1 && наЛуч > следующийПоказ) {
        следующийПоказ = 2 * наЛуч + 1_000_000;
        учесть(оценщик.взять(луч.лучший()));
      }
      return;
    }
    double прежняя = лучшее.цена();
    Решение новое = учесть(оценщик.взять(луч.лучший()));
    доляЛуча =
        новое.цена() < прежняя + ПОЧТИ_ЛУЧШЕЕ && ширина * новое.шагов() < 10_000 ? 0.3 : 0.04;
    if (ширина == 1) {
      кандидаты.addAll(СерияСбросов.построить(оценщик, новое.пункты()));
    }
    луч = null;
    ширина *= 4;
  }

  private void нагреть() {
    if (!лучшее.годно()) {
      оценщик.добавитьРаботы(Math.min(2 * оценщик.отпущено(), работа.сделано() / 16));
    }
    исходное = оценщик.взять(лучшее.пункты());
    сокращает =
        !долгая && !сокращает && неудач % НЕУДАЧ_ДО_СОКРАЩЕНИЯ == 1 && неудач > 1 && лучшее.годно();
    if (сокращает) {
      отжиг.сокращать(исходное, график.цикл() / 2);
    } else {
      график.начать(оценщик);
      отжиг.начать(исходное, график.жар(), график.холод(), график.цикл(), график.вес());
    }
    остывает = true;
  }

  private void остыть() {
    остывает = false;
    Решение конечное = отжиг.конечное();
    boolean удача = учесть(отжиг.лучшее()).ценнее(исходное);
    if (сокращает) {
      return;
    }
    неудач = удача ? 0 : неудач + 1;
    график.учесть(удача, конечное.цена() - исходное.цена(), работа.сделано());
    if (конечное.годно()
        && !задача.тесно()
        && наКоридор < работа.сделано() * (долгая ? 0.05 : 0.15)) {
      начатьКоридор(конечное);
    }
  }

  private void начатьКоридор(Решение вдоль) {
    исходное = оценщик.взять(вдоль.пункты());
    long вершин = график.цикл() / (1 + оценщик.затрачено()) / (долгая ? 1000 : 100);
    коридор =
        new Коридор(
            оценщик, (int) Math.max(4, Math.min(ПРЕДЕЛ_КОРИДОРА, вершин)), график.вес(), случай);
  }

  private void вестиКоридор(Коридор текущий) {
    if (!текущий.шагнуть()) {
      коридор = null;
      Решение новое = учесть(оценщик.взять(текущий.лучший()));
      if (новое.ценнее(исходное)) {
        начатьКоридор(новое);
      }
    }
  }
}
