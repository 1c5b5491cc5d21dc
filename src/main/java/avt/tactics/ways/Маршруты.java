package avt.tactics.ways;

import avt.model.Оператор;
import avt.search.orders.Пункт;
import avt.search.Запрос;
import avt.search.Поиск;
import avt.search.Сводка;
import avt.search.Срок;
import avt.tactics.goals.МодельЦелей;
import avt.tactics.moves.Способ;
import avt.world.Надзор;
import avt.world.План;
import avt.world.Шаг;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Routes found by the {@linkplain Поиск search}. Each gets counted work, not time, so that a
 * comparison gives the same answer on every run.
 */
final class Маршруты {
  private static final int РАБОТА = 64;
  private static final int РАБОТА_В_ТОЧНОМ_МИРЕ = 256;
  private static final int РАБОТА_С_ВЛОЖЕНИЯМИ = 400;

  /** Units that are priced one by one are entries of their own, up to this many in a lot. */
  private static final int ШТУК_ПОРОЗНЬ = 1000;

  private Маршруты() {}

  /** The work that one search gets. */
  static int работа(МодельЦелей модель, boolean сВложениями) {
    return сВложениями
        ? РАБОТА_С_ВЛОЖЕНИЯМИ
        : модель.задача.модель.быстрая() ? РАБОТА : РАБОТА_В_ТОЧНОМ_МИРЕ;
  }

  /** Searches from some known plans, or beginnings of them. */
  static Сводка найти(Запрос запрос, int работа, List<List<Шаг>> известные) {
    return Поиск.провести(запрос, Срок.поРаботе(работа), Надзор.НИКАКОЙ, известные);
  }

  /** A plan's orders, each at its own time, and its closing wait. */
  static Способ способ(МодельЦелей модель, План план) {
    var маршрут = new ArrayList<Способ.Намеченный>();
    for (План.Переход переход : план.переходы()) {
      if (переход.шаг() instanceof Шаг.Заказать заказ) {
        добавить(
            маршрут,
            модель.оператор(заказ.действие()),
            заказ.единиц().примерно(),
            переход.откуда().время().примерно());
      }
    }
    маршрут.add(new Способ.Намеченный(план.мир().время().примерно(), null));
    return Способ.поМаршруту(маршрут);
  }

  static void добавить(
      List<Способ.Намеченный> маршрут, Оператор оператор, double единиц, double время) {
    int раз = оператор.поштучно && единиц <= ШТУК_ПОРОЗНЬ ? (int) единиц : 1;
    маршрут.addAll(
        Collections.nCopies(
            раз, new Способ.Намеченный(время, Пункт.партия(оператор, единиц / раз))));
  }
}
