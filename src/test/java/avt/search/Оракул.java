package avt.search;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.rules.Действие;
import avt.world.Мир;
import avt.world.План;
import avt.world.Шаг;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The best plan of a small request, by trying every order of every size at every tick. It prunes
 * nothing but a world that it has already reached in as few steps, and never merges two orders.
 */
public final class Оракул {
  /** A target that takes longer than so many periods is not found. */
  public static final Дробь ПРЕДЕЛ_ВРЕМЕНИ = Дробь.из(6);

  private record Путь(План план, List<Запрос.Веха> вехи, boolean ждал) {}

  private final Запрос запрос;
  private final Map<Object, Integer> длины = new HashMap<>();
  private final ArrayDeque<Путь> очередь = new ArrayDeque<>();
  private Optional<Находка> лучшая = Optional.empty();

  private Оракул(Запрос запрос) {
    this.запрос = запрос;
  }

  /** The best value in the fewest steps. The game must allow only finitely many orders. */
  public static Optional<Находка> решить(Запрос запрос) {
    var оракул = new Оракул(запрос);
    безОшибок(() -> оракул.внести(План.от(запрос.начало()), запрос.вехи(), null));
    while (!оракул.очередь.isEmpty()) {
      оракул.раскрыть(оракул.очередь.remove());
    }
    return оракул.лучшая;
  }

  private static void безОшибок(Runnable ход) {
    try {
      ход.run();
    } catch (Отказ отказ) {
      // A step on which a formula has no value is not legal.
    }
  }

  private void внести(План план, List<Запрос.Веха> прежние, @Nullable Шаг шаг) {
    Мир мир = план.мир();
    if (план.длина() > запрос.пределДействий().orElse(Integer.MAX_VALUE)
        || прежние.stream().anyMatch(веха -> мир.время().больше(веха.срок()))) {
      return;
    }
    var вехи = прежние.stream().filter(веха -> !веха.условие().верна(мир)).toList();
    boolean ждал = шаг instanceof Шаг.Подождать;
    var ключ = List.of(мир.суть(), вехи, ждал, шаг == null);
    if (план.длина() < длины.getOrDefault(ключ, Integer.MAX_VALUE)) {
      длины.put(ключ, план.длина());
      if (запрос.мишень() instanceof Мишень.Скорее скорее
          && вехи.isEmpty()
          && скорее.формула().верна(мир)) {
        учесть(new Находка(план, мир.время()));
      } else {
        очередь.add(new Путь(план, вехи, ждал));
      }
    }
  }

  private void раскрыть(Путь путь) {
    безОшибок(() -> подождать(путь));
    for (Действие действие : запрос.действия()) {
      безОшибок(() -> заказать(путь, действие));
    }
  }

  private void заказать(Путь путь, Действие действие) {
    for (int единиц = 1; запрос.расписание().открыто(путь.план.мир()); единиц++) {
      var шаг = new Шаг.Заказать(действие, Дробь.из(единиц));
      Мир мир = путь.план.мир().после(шаг).orElse(null);
      if (мир == null) {
        return;
      }
      безОшибок(() -> внести(путь.план.отдельно(шаг, мир), путь.вехи, шаг));
    }
  }

  private void подождать(Путь путь) {
    var шаг = new Шаг.Подождать(Дробь.ОДИН);
    Дробь конец =
        запрос.мишень() instanceof Мишень.Максимум максимум
            ? максимум.горизонт()
            : лучшая.map(Находка::значение).orElse(ПРЕДЕЛ_ВРЕМЕНИ);
    Мир мир = путь.план.мир();
    Мир дальше = мир.после(шаг).orElse(null);
    if (дальше != null && !дальше.время().больше(конец)) {
      внести(путь.план.затем(шаг, дальше), путь.вехи, шаг);
    } else if (запрос.мишень() instanceof Мишень.Максимум максимум && путь.вехи.isEmpty()) {
      учесть(new Находка(путь.план, максимум.формула().значение(мир)));
    }
  }

  private void учесть(Находка находка) {
    if (лучшая.isEmpty() || находка.лучше(лучшая.get(), запрос.мишень())) {
      лучшая = Optional.of(находка);
    }
  }
}
