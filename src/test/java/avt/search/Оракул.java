package avt.search;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.message.Отказ;
import avt.rules.Действие;
import avt.world.Мир;
import avt.world.План;
import avt.world.Шаг;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The best plan of a small request, by trying every order of every size at every tick. It prunes
 * nothing but a world that it has already reached in as few steps, and never merges two orders.
 */
public final class Оракул {
  /** A target that takes longer than so many periods is not found. */
  public static final Дробь ПРЕДЕЛ_ВРЕМЕНИ = Дробь.из(6);

  static final class СлишкомВелика extends RuntimeException {}

  private record Путь(План план, List<Запрос.Веха> вехи, boolean ждал) {}

  private final Запрос запрос;
  private final Set<Переменная> читаются = new LinkedHashSet<>();
  private final Map<Object, Integer> длины = new HashMap<>();
  private final ArrayDeque<Путь> очередь = new ArrayDeque<>();
  private Optional<Находка> лучшая = Optional.empty();

  private Оракул(Запрос запрос) {
    this.запрос = запрос;
    var формулы =
        new ArrayList<>(
            List.of(запрос.цельПоиска().формула(), запрос.игра().часы().тактовВПериоде()));
    запрос.вехи().forEach(веха -> формулы.add(веха.условие()));
    for (var производство : запрос.игра().производства()) {
      формулы.add(производство.скорость());
      производство.потолок().ifPresent(формулы::add);
    }
    формулы.forEach(формула -> читаются.addAll(формула.читает()));
    for (Действие действие : запрос.действия()) {
      читаются.addAll(действие.читает());
      действие.лимит().ifPresent(лимит -> читаются.add(действие.счёт()));
    }
  }

  /** The best value in the fewest steps. The game must allow only finitely many orders. */
  public static Optional<Находка> решить(Запрос запрос) {
    return решить(запрос, Integer.MAX_VALUE);
  }

  /** The same, but it throws once it holds so many worlds. */
  static Optional<Находка> решить(Запрос запрос, int миров) {
    var оракул = new Оракул(запрос);
    безОшибок(() -> оракул.внести(План.от(запрос.начало()), запрос.вехи(), null));
    while (!оракул.очередь.isEmpty()) {
      if (оракул.длины.size() > миров) {
        throw new СлишкомВелика();
      }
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
        || мир.ограничения().нарушено(мир).isPresent()
        || прежние.stream().anyMatch(веха -> мир.время().больше(веха.срок()))) {
      return;
    }
    var вехи = прежние.stream().filter(веха -> !веха.условие().верна(мир)).toList();
    boolean ждал = шаг instanceof Шаг.Подождать;
    var ключ = List.of(суть(мир), вехи, ждал, шаг == null);
    if (план.длина() < длины.getOrDefault(ключ, Integer.MAX_VALUE)) {
      длины.put(ключ, план.длина());
      if (запрос.цельПоиска() instanceof ЦельПоиска.Скорее скорее
          && вехи.isEmpty()
          && скорее.формула().верна(мир)) {
        учесть(new Находка(план, мир.время()));
      } else {
        очередь.add(new Путь(план, вехи, ждал));
      }
    }
  }

  /** Counts that nothing reads are left out, or a worker could be moved back and forth for ever. */
  private Object суть(Мир мир) {
    if (!мир.механики().isEmpty()) {
      return мир.суть();
    }
    var суть = new ArrayList<Object>(List.of(мир.время(), мир.заказы()));
    for (int и = 0; и < мир.игра().величины().size(); и++) {
      суть.add(мир.величина(и).плюс(мир.остаток(и)));
    }
    читаются.forEach(переменная -> суть.add(мир.значение(переменная)));
    return суть;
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
        запрос.цельПоиска() instanceof ЦельПоиска.Максимум максимум
            ? максимум.горизонт()
            : лучшая.map(Находка::значение).orElse(ПРЕДЕЛ_ВРЕМЕНИ);
    Мир мир = путь.план.мир();
    Мир дальше = мир.после(шаг).orElse(null);
    if (дальше != null && !дальше.время().больше(конец)) {
      внести(путь.план.затем(шаг, дальше), путь.вехи, шаг);
    } else if (запрос.цельПоиска() instanceof ЦельПоиска.Максимум максимум && путь.вехи.isEmpty()) {
      учесть(new Находка(путь.план, максимум.формула().значение(мир)));
    }
  }

  private void учесть(Находка находка) {
    if (лучшая.isEmpty() || находка.лучше(лучшая.get(), запрос.цельПоиска())) {
      лучшая = Optional.of(находка);
    }
  }
}
