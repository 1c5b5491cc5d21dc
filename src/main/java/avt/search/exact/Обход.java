package avt.search.exact;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Искатель;
import avt.search.Мишень;
import avt.search.Находка;
import avt.search.Пробы;
import avt.world.Достижимость;
import avt.world.Мир;
import avt.world.План;
import avt.world.Участок;
import avt.world.Шаг;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A complete search that assumes nothing of the rules, so it serves any mechanic. Every tick is a
 * decision point, orders of every size are tried, and only a world already reached in as few steps
 * is dropped. Worlds are taken in order of time. It leaves once they outgrow its memory.
 */
public final class Обход implements Искатель {
  private static final int ХОДОВ_В_РАБОТЕ = 80;
  private static final int ПРЕДЕЛ_МИРОВ = 30_000;

  /** Every size of an order that is priced unit by unit costs the square of the largest. */
  private static final int ПРЕДЕЛ_ШТУК = 200;

  /** A wait alone never fills the memory, and a target may never come. */
  private static final int ПРЕДЕЛ_МОМЕНТОВ = 200_000;

  private static final int ПРЕДЕЛ_БИТ = 4096;

  private record Путь(План план, List<Запрос.Веха> вехи) {}

  /** The worlds of one moment, with the fewest steps known to each. */
  private record Слой(Map<Object, Integer> длины, Deque<Путь> очередь) {}

  private final Запрос запрос;
  private final NavigableMap<Дробь, Слой> слои = new TreeMap<>();
  private @Nullable Путь путь;
  private int действие;
  private int единиц;
  private int миров;
  private int моментов;
  private long ходов;
  private boolean начат;
  private boolean неполон;

  private Обход(Запрос запрос) {
    this.запрос = запрос;
  }

  /** For a game with mechanics; the core rules have faster proofs. */
  public static Optional<Обход> для(Запрос запрос) {
    return запрос.начало().механики().isEmpty() ? Optional.empty() : Optional.of(new Обход(запрос));
  }

  /** Why no plan meets a request, whatever is drawn; empty if the ranges do not prove that. */
  public static Optional<Сообщение> преграда(Запрос запрос) {
    return Преграда.найти(запрос, Достижимость.из(запрос.начало()));
  }

  @Override
  public boolean искать(Доска доска, int работа) {
    if (!начат) {
      начат = true;
      преграда(запрос).ifPresent(доска::опровергнуть);
      еслиЗаконно(() -> внести(доска, План.от(запрос.начало()), запрос.вехи(), null));
    }
    ходов += (long) работа * ХОДОВ_В_РАБОТЕ;
    while (ходов > 0 && !неполон && !доска.сводка().исчерпано() && !доска.хватит()) {
      ходов--;
      if (путь == null) {
        взять(доска);
      } else {
        заказать(доска, путь);
      }
    }
    if (неполон) {
      слои.clear();
    }
    return !неполон && !доска.сводка().исчерпано();
  }

  /** Takes the earliest world that is left, and lets a tick pass in it. */
  private void взять(Доска доска) {
    var первый = слои.firstEntry();
    if (первый == null || поздно(доска, первый.getKey())) {
      доска.исчерпать();
      return;
    }
    Путь следующий = первый.getValue().очередь().poll();
    if (следующий == null) {
      миров -= первый.getValue().длины().size();
      слои.remove(первый.getKey());
      неполон = ++моментов > ПРЕДЕЛ_МОМЕНТОВ;
      return;
    }
    еслиЗаконно(() -> подождать(доска, следующий));
    путь = запрос.расписание().открыто(следующий.план().мир()) ? следующий : null;
    действие = 0;
    единиц = 1;
  }

  private boolean поздно(Доска доска, Дробь время) {
    return запрос.мишень() instanceof Мишень.Скорее
        && доска.лучшая().filter(находка -> время.больше(находка.значение())).isPresent();
  }

  private void подождать(Доска доска, Путь откуда) {
    Мир мир = откуда.план().мир();
    for (int и = 0; и < мир.игра().величины().size(); и++) {
      неполон |= мир.величина(и).длина() > ПРЕДЕЛ_БИТ;
    }
    неполон |= мир.время().длина() > ПРЕДЕЛ_БИТ;
    Участок участок = Участок.от(мир).orElse(null);
    if (запрос.мишень() instanceof Мишень.Максимум максимум
        && (участок == null || участок.тактовДоМомента(максимум.горизонт()).знак() <= 0)) {
      if (откуда.вехи().isEmpty()) {
        предложить(доска, new Находка(откуда.план(), максимум.формула().значение(мир)));
      }
    } else if (участок != null) {
      var шаг = new Шаг.Подождать(Дробь.ОДИН);
      внести(доска, откуда.план().затем(шаг, участок.через(Дробь.ОДИН)), откуда.вехи(), шаг);
    }
  }

  /** Tries one order. If a size is not legal, no larger one is. */
  private void заказать(Доска доска, Путь откуда) {
    if (действие == запрос.действия().size()) {
      путь = null;
      return;
    }
    var шаг = new Шаг.Заказать(запрос.действия().get(действие), Дробь.из(единиц));
    Мир мир = Пробы.после(откуда.план().мир(), шаг).orElse(null);
    if (мир == null) {
      действие++;
      единиц = 1;
      return;
    }
    boolean поштучно = шаг.действие().поштучно();
    ходов -= поштучно ? единиц : 1;
    неполон |= ++единиц > (поштучно ? ПРЕДЕЛ_ШТУК : ПРЕДЕЛ_МИРОВ);
    // A larger lot has its own turn, and merging could erase a milestone met between two orders.
    еслиЗаконно(() -> внести(доска, откуда.план().отдельно(шаг, мир), откуда.вехи(), шаг));
  }

  private void внести(Доска доска, План план, List<Запрос.Веха> прежние, @Nullable Шаг шаг) {
    Мир мир = план.мир();
    if (план.длина() > запрос.пределДействий().orElse(Integer.MAX_VALUE)
        || прежние.stream().anyMatch(веха -> мир.время().больше(веха.срок()))) {
      return;
    }
    var вехи = прежние.stream().filter(веха -> !веха.условие().верна(мир)).toList();
    if (запрос.мишень() instanceof Мишень.Скорее скорее
        && вехи.isEmpty()
        && скорее.формула().верна(мир)) {
      предложить(доска, new Находка(план, мир.время()));
      return;
    }
    // A wait merges with the next.
    boolean ждал = шаг instanceof Шаг.Подождать;
    var ключ = List.of(мир.суть(), вехи, ждал, запрос.расписание().открыто(мир));
    Слой слой =
        слои.computeIfAbsent(мир.время(), время -> new Слой(new HashMap<>(), new ArrayDeque<>()));
    Integer было = слой.длины().get(ключ);
    if (было == null || план.длина() < было) {
      слой.длины().put(ключ, план.длина());
      слой.очередь().add(new Путь(план, вехи));
      миров += было == null ? 1 : 0;
      неполон |= миров > ПРЕДЕЛ_МИРОВ;
    }
  }

  private void предложить(Доска доска, Находка находка) {
    if (доска.лучшая().map(лучшая -> находка.лучше(лучшая, запрос.мишень())).orElse(true)) {
      // A plan that the board turns down leaves a hole in the proof.
      неполон |=
          доска
              .предложить(находка.шаги())
              .filter(принята -> !запрос.мишень().лучше(находка.значение(), принята.значение()))
              .isEmpty();
    }
  }

  private static void еслиЗаконно(Runnable ход) {
    try {
      ход.run();
    } catch (Отказ отказ) {
      // A step on which a formula has no value is not legal.
    }
  }
}
