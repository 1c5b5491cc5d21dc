package avt.app.design;

import avt.app.Выдача;
import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.formula.Формула;
import avt.rules.Производство;
import avt.rules.Сумма;
import avt.search.Запрос;
import avt.search.ЦельПоиска;
import avt.world.Мир;
import avt.world.План;
import avt.world.Шаг;
import avt.Аналитика;
import avt.Балансировка;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Income, its sources and progress, sampled along a plan. */
final class КривыеДохода {
  private static final int ТОЧЕК = 400;
  private static final int ВЕЛИЧИН = 6;

  /** A world, and what the plan has paid of each quantity to get there. */
  private record Срез(Мир мир, Map<Integer, Дробь> уплачено) {}

  private final Запрос запрос;
  private final List<Срез> срезы = new ArrayList<>();
  private final Set<Integer> куплено = new TreeSet<>();

  КривыеДохода(Запрос запрос, План план) {
    this.запрос = запрос;
    var уплачено = new HashMap<Integer, Дробь>();
    срезы.add(new Срез(запрос.начало(), Map.of()));
    List<План.Переход> переходы = план.переходы();
    for (int и = 0; и < переходы.size(); и++) {
      План.Переход переход = переходы.get(и);
      if (переход.шаг() instanceof Шаг.Заказать заказ) {
        заказ.действие().даёт().forEach(сумма -> куплено.add(сумма.величина()));
        for (Сумма сумма : заказ.действие().цена()) {
          int номер = сумма.величина();
          уплачено.merge(
              номер,
              переход.откуда().величина(номер).минус(переход.куда().величина(номер)),
              Дробь::плюс);
        }
      }
      if ((переходы.size() - 1 - и) % (1 + переходы.size() / ТОЧЕК) == 0) {
        срезы.add(new Срез(переход.куда(), Map.copyOf(уплачено)));
      }
    }
  }

  List<Балансировка.Кривая> кривые() {
    return запрос.нужныеПроизводства().stream().limit(ВЕЛИЧИН).map(this::кривая).toList();
  }

  List<Аналитика.Точка> прогресс() {
    return запрос.цельПоиска() instanceof ЦельПоиска.Максимум цель
        ? ряд(срез -> цель.формула().возможноеЗначение(срез.мир))
        : List.of();
  }

  private Балансировка.Кривая кривая(Производство оно) {
    int номер = оно.величина();
    List<Integer> источники =
        оно.скорость().читает().stream()
            .filter(
                она ->
                    она.вид() == Переменная.Вид.ВЕЛИЧИНА
                        && она.номер() != номер
                        && куплено.contains(она.номер()))
            .map(Переменная::номер)
            .distinct()
            .sorted()
            .toList();
    var доли = new LinkedHashMap<String, List<Аналитика.Точка>>();
    for (Срез срез : срезы) {
      доли(оно.скорость(), источники, срез.мир)
          .forEach(
              (источник, доля) ->
                  доли.computeIfAbsent(запрос.игра().имя(источник), новый -> new ArrayList<>())
                      .add(точка(срез, доля)));
    }
    доли.values().removeIf(ряд -> ряд.stream().allMatch(точка -> точка.значение().signum() == 0));
    return new Балансировка.Кривая(
        запрос.игра().имя(номер),
        ряд(срез -> оно.скорость().возможноеЗначение(срез.мир)),
        ряд(
            срез ->
                Optional.of(
                    срез.мир.величина(номер).плюс(срез.уплачено.getOrDefault(номер, Дробь.НОЛЬ)))),
        доли);
  }

  /**
   * A source counts for what the rate would lose without any of it. Where sources multiply each
   * other those losses exceed the rate, and are scaled down to fit it.
   */
  private static Map<Integer, Дробь> доли(Формула скорость, List<Integer> источники, Мир мир) {
    Дробь доход = скорость.возможноеЗначение(мир).orElse(Дробь.НОЛЬ);
    Map<Integer, Дробь> вклады =
        Maps.toMap(
            источники,
            источник ->
                доход
                    .минус(
                        скорость
                            .возможноеЗначение(
                                мир.изменить(черновик -> черновик.задать(источник, Дробь.НОЛЬ)))
                            .orElse(доход))
                    .макс(Дробь.НОЛЬ));
    Дробь всего = вклады.values().stream().reduce(Дробь.НОЛЬ, Дробь::плюс).макс(доход);
    return Maps.transformValues(вклады, вклад -> вклад.ноль() ? вклад : вклад.разделить(всего));
  }

  private List<Аналитика.Точка> ряд(Function<Срез, Optional<Дробь>> что) {
    return срезы.stream()
        .flatMap(срез -> что.apply(срез).map(значение -> точка(срез, значение)).stream())
        .toList();
  }

  private static Аналитика.Точка точка(Срез срез, Дробь значение) {
    return new Аналитика.Точка(Выдача.число(срез.мир.время()), Выдача.число(значение));
  }
}
