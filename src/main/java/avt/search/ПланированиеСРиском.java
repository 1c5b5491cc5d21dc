package avt.search;

import static avt.model.Арифметика.НИКОГДА;

import avt.world.Мир;
import avt.world.Надзор;
import avt.world.СоСлучаем;
import avt.world.Участок;
import avt.world.Шаг;
import com.google.common.collect.Lists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Finds a plan from a world where chance has a part. It searches a forecast under each {@link
 * Допущение}, and keeps the plan with the best mean over sampled futures. For one thread.
 */
final class ПланированиеСРиском {
  /** With fewer random events than this to be expected, none is planned for. */
  private static final double РЕДКО = 0.02;

  private static final double ПОЧТИ_ВСЁ = 0.9;

  /** The ticks that a plan is taken to last while none is known. */
  private static final double ДОЛГАЯ_ИГРА = 1e9;

  private static final int ЧАСТЕЙ = 7;

  /**
   * A plan and what it assumes.
   *
   * @param будущих the sampled futures over which it was the best; 0 if it had no rival
   * @param исчерпано whether its search ended in a proof
   */
  record Выбор(
      Допущение допущение,
      Optional<Находка> находка,
      int будущих,
      boolean исчерпано,
      long потрачено) {
    List<НамеченныйЗаказ> заказы() {
      return находка.map(она -> НамеченныйЗаказ.плана(она.план())).orElse(List.of());
    }
  }

  private final Запрос запрос;
  private final Таймер таймер;
  private final Надзор надзор;

  /** The periods that the plan may take; never, while that is not known. */
  private double впереди;

  private long потрачено;

  /** The request starts from a forecast. Each search gets its share of the time that is left. */
  ПланированиеСРиском(Запрос запрос, double впереди, Таймер таймер, Надзор надзор) {
    this.запрос = запрос;
    this.впереди = впереди;
    this.таймер = таймер;
    this.надзор = надзор;
  }

  /** Searches one forecast, with a share of all the work that is left. */
  Выбор искать(Допущение допущение, double доля, long всего, List<List<Шаг>> известные) {
    long работа = Math.max(8, (long) (всего * доля));
    long мс = (long) (таймер.осталось().toMillis() * Math.min(0.9, 0.02 + 1.5 * доля));
    Сводка сводка =
        Поиск.провести(
            допущение.применить(запрос, впереди),
            new Срок(Optional.of(Duration.ofMillis(мс)), работа),
            надзор,
            известные);
    // A search that ends in a proof is taken to have been quick.
    потрачено += сводка.исчерпано() ? Math.max(1, работа / 8) : работа;
    return new Выбор(допущение, сводка.лучшая(), 0, сводка.исчерпано(), потрачено);
  }

  /**
   * Searches every forecast that differs, and then once more the one whose plan has won.
   *
   * @param первый whether it may take nearly all of the work if no surprise is likely
   */
  Выбор выбрать(double доля, long всего, List<List<Шаг>> известные, boolean первый) {
    Мир мир = запрос.начало();
    double частота =
        мир.механики(СоСлучаем.class).stream().mapToDouble(она -> она.частота(мир)).sum();
    if (!(частота > 0)) {
      return искать(Допущение.ТИШИНА, доля, всего, известные);
    }
    double вся = первый ? ПОЧТИ_ВСЁ : доля;
    double такт = Участок.от(мир).map(участок -> участок.такт().примерно()).orElse(0.0);
    if (частота * (впереди < НИКОГДА ? впереди : такт * ДОЛГАЯ_ИГРА) < РЕДКО) {
      return искать(Допущение.ТИШИНА, вся, всего, известные);
    }
    Выбор средний = искать(Допущение.СРЕДНЕЕ, доля / ЧАСТЕЙ, всего, известные);
    Выбор тихий =
        искать(
            Допущение.ТИШИНА,
            доля / ЧАСТЕЙ,
            всего,
            средний.находка().isPresent() ? шаги(средний) : известные);
    Выбор годный = средний.находка().isPresent() ? средний : тихий;
    if (годный.находка().isEmpty()) {
      // Any plan at all comes before a choice among plans.
      return искать(Допущение.СРЕДНЕЕ, вся, всего, известные);
    }
    if (запрос.конец().isEmpty()) {
      впереди = годный.находка().get().значение().минус(мир.время()).примерно();
    }
    if (частота * впереди < РЕДКО) {
      return искать(Допущение.ТИШИНА, вся - 2 * доля / ЧАСТЕЙ, всего, шаги(годный));
    }
    var выборы = new ArrayList<>(List.of(средний, тихий));
    if (!прогноз(Допущение.РАНО).equals(прогноз(Допущение.СРЕДНЕЕ))) {
      выборы.add(искать(Допущение.РАНО, доля / ЧАСТЕЙ, всего, шаги(годный)));
    }
    var пробы =
        new ПробыЗаказов(
            Допущение.СРЕДНЕЕ.применить(запрос, впереди), () -> таймер.истёк() || надзор.хватит());
    long наПробы = (long) (всего * доля / ЧАСТЕЙ);
    Выбор лучший = лучший(выборы, пробы, наПробы);
    if (!лучший.исчерпано()) {
      лучший =
          лучший(
              List.of(искать(лучший.допущение(), доля / 2, всего, шаги(лучший)), лучший),
              пробы,
              наПробы);
    }
    return new Выбор(
        лучший.допущение(),
        лучший.находка(),
        пробы.будущих(),
        выборы.stream().allMatch(Выбор::исчерпано),
        потрачено + пробы.потрачено());
  }

  private Object прогноз(Допущение допущение) {
    return допущение.применить(запрос, впереди).начало().суть();
  }

  private static List<List<Шаг>> шаги(Выбор выбор) {
    return выбор.находка().map(Находка::шаги).stream().toList();
  }

  /** A tie goes to the first. */
  private static Выбор лучший(List<Выбор> все, ПробыЗаказов пробы, long работа) {
    List<Выбор> сПланом = все.stream().filter(он -> он.находка().isPresent()).toList();
    if (сПланом.size() < 2) {
      return сПланом.isEmpty() ? все.get(0) : сПланом.get(0);
    }
    List<ПробыЗаказов.Среднее> средние =
        пробы.сравнить(Lists.transform(сПланом, Выбор::заказы), работа);
    return сПланом.get(средние.indexOf(Collections.min(средние, ПробыЗаказов.Среднее.ПОРЯДОК)));
  }
}
