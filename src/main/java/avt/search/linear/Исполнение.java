package avt.search.linear;

import avt.formula.Дробь;
import avt.rules.Действие;
import avt.search.linear.Решатель.Решение;
import avt.search.Запрос;
import avt.search.Мишень;
import avt.world.Мир;
import avt.world.Надзор;
import avt.world.План;
import avt.world.Течение;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Plays a draft in the simulator, round by round. Before each, the rest is solved again from the
 * exact world, with that round's orders whole, so errors of rounding never add up.
 */
final class Исполнение {
  private static final int ПРЕДЕЛ_УЗЛОВ = 24;
  private static final int ПРЕДЕЛ_ПРОХОДОВ = 20;
  private static final int ПРЕДЕЛ_НЕУДАЧ = 8;
  private static final double СВОБОДА = 0.04;
  private static final double СВОБОДА_ПЕРВОГО = 0.3;

  private final Хозяйство хозяйство;
  private final Счётчик счётчик;
  private final List<Запрос.Веха> вехи;
  private final List<Шаг> шаги = new ArrayList<>();

  /** The rounds' exact times, where they cannot move. */
  private final Deque<Дробь> моменты;

  private final boolean подвижен;
  private List<Круг> круги;
  private Мир мир;
  private int неудач;

  Исполнение(Хозяйство хозяйство, List<Круг> круги, List<Дробь> моменты, Счётчик счётчик) {
    this.хозяйство = хозяйство;
    this.круги = new ArrayList<>(круги);
    this.моменты = new ArrayDeque<>(моменты);
    this.счётчик = счётчик;
    подвижен = моменты.isEmpty();
    мир = хозяйство.запрос.начало();
    вехи = new ArrayList<>(хозяйство.запрос.вехи());
  }

  List<Шаг> шаги() {
    return шаги;
  }

  /** Plays one round; false after the last. */
  boolean шаг() {
    счётчик.учесть(0.3);
    вехи.removeIf(веха -> веха.условие().верна(мир));
    Круг первый = круги.get(0);
    if (первый.частей > 1) {
      double часть = первый.длина / первый.частей;
      круги.set(0, первый.сДлиной(первый.длина - часть, первый.частей - 1));
      круги.add(0, первый.сДлиной(часть, 1));
    }
    if (!подвижен) {
      ждатьДо(моменты.remove());
    } else if (хозяйство.запрос.мишень() instanceof Мишень.Максимум максимум) {
      уложить(максимум.горизонт());
    }
    if (сыграть(подвижен ? СВОБОДА : 0) || (подвижен && сыгратьПозже())) {
      неудач = 0;
    } else {
      неудач++;
      выручить();
    }
    круги.remove(0);
    return !круги.isEmpty() && неудач < ПРЕДЕЛ_НЕУДАЧ;
  }

  /** Whole orders may need a little more time than the fractions that were drafted. */
  private boolean сыгратьПозже() {
    List<Круг> прежние = круги;
    double следующий =
        круги.stream()
            .skip(1)
            .mapToDouble(круг -> круг.длина / круг.частей)
            .filter(длина -> длина > 0)
            .findFirst()
            .orElse(0);
    for (double доля = СВОБОДА; доля < 1; доля *= 4) {
      круги = new ArrayList<>(прежние);
      круги.set(0, круги.get(0).сДлиной(круги.get(0).длина + следующий * доля, 1));
      if (хозяйство.запрос.мишень() instanceof Мишень.Максимум максимум && следующий > 0) {
        уложить(максимум.горизонт());
      }
      if (сыграть(СВОБОДА_ПЕРВОГО)) {
        return true;
      }
    }
    круги = прежние;
    return false;
  }

  /** Fits the rounds to the time that is left, and waits out the last. */
  private void уложить(Дробь горизонт) {
    if (круги.stream().skip(1).allMatch(круг -> круг.длина == 0)) {
      ждатьДо(горизонт);
      return;
    }
    double раз =
        Math.max(0, горизонт.примерно() - мир.время().примерно())
            / круги.stream().mapToDouble(круг -> круг.длина).sum();
    круги.replaceAll(круг -> круг.сДлиной(круг.длина * раз, круг.частей));
  }

  private void ждатьДо(Дробь момент) {
    Дробь предел =
        хозяйство.запрос.мишень() instanceof Мишень.Максимум максимум
            ? момент.мин(максимум.горизонт())
            : момент;
    План план = Течение.до(мир, предел, Надзор.НИКАКОЙ).план();
    план.переходы().forEach(переход -> шаги.add(переход.шаг()));
    мир = план.мир();
    круги.set(0, круги.get(0).сДлиной(0, 1));
    if (!моменты.isEmpty()) {
      круги.set(1, круги.get(1).сДлиной(моменты.element().примерно() - мир.время().примерно(), 1));
    }
  }

  private boolean сыграть(double свобода) {
    var наметка =
        new Наметка(
            хозяйство,
            мир,
            вехи,
            круги,
            new Наметка.Выбор(
                null, свобода, свобода == 0 ? 0 : Math.max(СВОБОДА_ПЕРВОГО, 3 * свобода)));
    var дерево =
        new Ветвление(
            new Решатель(наметка.программа, false, счётчик), наметка.первые, List.of(), true);
    boolean есть = true;
    while (есть) {
      есть =
          дерево.узлов() < (дерево.лучшее().isEmpty() || !подвижен ? 8 : 1) * ПРЕДЕЛ_УЗЛОВ
              && дерево.шаг();
    }
    Решение решение = дерево.лучшее().orElse(null);
    if (решение == null) {
      return false;
    }
    круги = наметка.круги(решение.точка);
    подождать();
    разместить(номер -> Math.round(наметка.единиц(0, номер, решение.точка)));
    return true;
  }

  /** Waits out the first round, to the next whole tick. */
  private void подождать() {
    Участок участок = Участок.от(мир).orElse(null);
    if (участок != null && круги.get(0).длина > 0) {
      double такт = участок.такт().примерно();
      ждатьДо(
          Форма.около(
              мир.время().примерно() + (Math.ceil(круги.get(0).длина / такт - 1e-4) + 0.5) * такт));
    }
  }

  /** The rest has no solution as drafted: its rare orders are placed anew, or else put off. */
  private void выручить() {
    подождать();
    Круг первый = круги.get(0);
    if (!подвижен && хозяйство.запрос.пределДействий().isEmpty()) {
      List<Круг> прежние = круги;
      var замысел =
          new Замысел(
              хозяйство,
              мир,
              вехи,
              круги.stream()
                  .map(
                      круг -> круг.сЕдиницами(номер -> хозяйство.допустимо(номер) ? Круг.ЛЮБОЕ : 0))
                  .toList(),
              false,
              Integer.MAX_VALUE,
              счётчик);
      boolean есть = true;
      while (есть) {
        есть = замысел.шаг();
      }
      круги = замысел.итог().orElse(прежние);
    } else if (круги.size() > 1) {
      Круг второй = круги.get(1);
      круги.set(0, первый.сЕдиницами(номер -> Math.min(первый.единиц[номер], 0)));
      круги.set(
          1,
          второй.сЕдиницами(
              номер ->
                  первый.единиц[номер] > 0
                      ? первый.единиц[номер] + Math.max(0, второй.единиц[номер])
                      : второй.единиц[номер]));
    }
    if (!сыграть(подвижен ? СВОБОДА_ПЕРВОГО : 0)) {
      круги.set(0, первый);
      разместить(номер -> первый.единиц[номер]);
    }
  }

  /** Places each order whole once it is legal, and in part only where none is. */
  private void разместить(java.util.function.IntToLongFunction единиц) {
    var осталось = new LinkedHashMap<Действие, Long>();
    хозяйство.действия.stream()
        .filter(действие -> единиц.applyAsLong(действие.номер()) > 0)
        .forEach(действие -> осталось.put(действие, единиц.applyAsLong(действие.номер())));
    for (int проход = 0;
        проход < ПРЕДЕЛ_ПРОХОДОВ
            && !осталось.isEmpty()
            && хозяйство.запрос.расписание().открыто(мир);
        проход++) {
      if (!осталось.entrySet().removeIf(заказ -> заказать(заказ.getKey(), заказ.getValue()))) {
        int было = шаги.size();
        осталось.replaceAll((действие, сколько) -> сколько - заказатьЧасть(действие, сколько));
        осталось.values().removeIf(сколько -> сколько == 0);
        if (было == шаги.size()) {
          return;
        }
      }
    }
  }

  private long заказатьЧасть(Действие действие, long сколько) {
    long можно = 0;
    for (long бит = Long.highestOneBit(сколько); бит > 0; бит /= 2) {
      if (можно + бит <= сколько && после(действие, можно + бит).isPresent()) {
        можно += бит;
      }
    }
    return можно > 0 && заказать(действие, можно) ? можно : 0;
  }

  private Optional<Мир> после(Действие действие, long сколько) {
    счётчик.учесть(действие.поштучно() ? Math.min(сколько, 1000) / 200.0 : 0);
    return мир.после(new Шаг.Заказать(действие, Дробь.из(сколько)));
  }

  private boolean заказать(Действие действие, long сколько) {
    Optional<Мир> после = после(действие, сколько);
    if (после.isPresent()) {
      мир = после.get();
      шаги.add(new Шаг.Заказать(действие, Дробь.из(сколько)));
    }
    return после.isPresent();
  }
}
