package avt.world;

import avt.formula.Границы;
import avt.formula.Дробь;
import avt.formula.Отрезок;
import avt.formula.Переменная;
import avt.message.Ошибка;
import avt.message.Сообщение;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Сумма;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;

/**
 * Proofs that play is over: nothing can be gained or ordered again. They rest on {@link
 * Достижимость}, so a dead end may be missed, but none is claimed falsely.
 */
public final class Тупики {
  private Тупики() {}

  /** Whether no action can ever be ordered, and no quantity can rise above what it is now. */
  public static boolean доказан(Мир мир) {
    if (копит(мир)) {
      return false;
    }
    var пределы = Достижимость.из(мир);
    return мир.игра().действия().stream().allMatch(пределы::невозможно)
        && мир.игра().величины().stream()
            .allMatch(
                величина ->
                    пределы
                        .границы(величина.переменная())
                        .неВыше(Отрезок.точка(мир.величина(величина.номер()))));
  }

  private static boolean копит(Мир мир) {
    return мир.механики().stream().anyMatch(механика -> механика.влияние(мир.игра()).копит());
  }

  /** The dead end in which a plan ends, with the step that led into it. */
  public static Optional<Сообщение> плана(План план) {
    if (!доказан(план.мир())) {
      return Optional.empty();
    }
    List<План.Переход> переходы = план.переходы();
    if (переходы.isEmpty() || доказан(переходы.get(0).откуда())) {
      return Optional.of(Сообщение.из("deadend.here"));
    }
    int от = 0;
    int до = переходы.size() - 1;
    while (от < до) {
      int середина = (от + до) / 2;
      if (доказан(переходы.get(середина).куда())) {
        до = середина;
      } else {
        от = середина + 1;
      }
    }
    План.Переход роковой = переходы.get(до);
    String время = роковой.куда().время().кратко();
    return Optional.of(
        роковой.шаг() instanceof Шаг.Заказать заказ
            ? Сообщение.из("deadend.after", заказ.действие().имя(), время)
            : Сообщение.из("deadend.by", время));
  }

  /** A warning for each action whose {@code set} ends play, whenever it is ordered. */
  public static List<Ошибка> предупреждения(Мир начало) {
    List<Действие> сбросы =
        начало.игра().действия().stream().filter(действие -> !действие.задаёт().isEmpty()).toList();
    if (сбросы.isEmpty() || копит(начало)) {
      return List.of();
    }
    var пределы = Достижимость.из(начало);
    return сбросы.stream()
        .filter(
            сброс -> !пределы.невозможно(сброс) && замерло(начало, после(сброс, начало, пределы)))
        .map(
            сброс ->
                new Ошибка(
                    сброс.задаёт().get(0).формула().место(),
                    Сообщение.из("deadend.always", сброс.имя())))
        .toList();
  }

  /** Ranges that hold after an action, for as long as nothing is made or ordered. */
  private static Границы после(Действие сброс, Мир начало, Достижимость пределы) {
    var придут = new HashSet<Integer>();
    for (Действие действие : начало.игра().действия()) {
      if (действие.equals(сброс) || действие.задержка().isPresent()) {
        Iterables.concat(действие.даёт(), действие.занимает())
            .forEach(сумма -> придут.add(сумма.величина()));
      }
    }
    for (Заказ заказ : начало.заказы()) {
      придут.addAll(заказ.даёт().keySet());
      придут.addAll(заказ.занято().keySet());
    }
    var заданные = new HashMap<Переменная, Отрезок>();
    for (Сумма сумма : сброс.задаёт()) {
      if (!придут.contains(сумма.величина())) {
        заданные.put(
            начало.игра().величины().get(сумма.величина()).переменная(),
            сумма
                .формула()
                .оценка(пределы)
                .образ(Дробь::вниз)
                .вместеС(
                    new Отрезок(начало.игра().дно(сумма.величина()).orElse(null), Дробь.НОЛЬ)));
      }
    }
    return переменная -> заданные.getOrDefault(переменная, пределы.границы(переменная));
  }

  /** Whether nothing can be made or ordered within some ranges, which therefore hold for ever. */
  private static boolean замерло(Мир начало, Границы границы) {
    Действительность игра = начало.игра();
    var действия = new ArrayList<>(игра.действия());
    for (Механика<?> механика : начало.механики()) {
      Влияние влияние = механика.влияние(игра);
      if (!влияние.меняет().isEmpty()) {
        return false;
      }
      влияние.обмены().stream()
          .filter(обмен -> !обмен.даёт().isEmpty() || !обмен.задаёт().isEmpty())
          .forEach(действия::add);
    }
    return действия.stream()
            .noneMatch(действие -> Достижимость.возможен(действие, Дробь.ОДИН, игра, границы))
        && игра.производства().stream()
            .allMatch(производство -> производство.скорость().оценка(границы).неВыше(Отрезок.ЛОЖЬ));
  }
}
