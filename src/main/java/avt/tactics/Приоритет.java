package avt.tactics;

import avt.formula.Дробь;
import avt.formula.Переменная;
import avt.rules.Действие;
import avt.study.Цель;
import avt.world.Мир;
import avt.world.План;
import avt.world.Участок;
import avt.world.Шаг;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rule of priority: a lower goal may act only if every higher one finishes no later than it
 * would without it. It is checked by playing the higher goals ahead, with and without the steps.
 *
 * <p>A goal with no end in sight is judged by when its next orders are placed. Times count as equal
 * within one tick, since steps that change the tick's length shift every later moment a little.
 */
final class Приоритет {
  private static final int ЗАКАЗОВ_ВПЕРЁД = 32;
  private static final int ХОДОВ_ВПЕРЁД = 5000;

  /** A moment in a forecast, how far a goal had got by it, and the tick that led to it. */
  private record Веха(Дробь пройдено, Дробь время, Дробь такт) {
    boolean неПозже(Веха другая) {
      return !время.больше(другая.время) || время.минус(такт).меньше(другая.время);
    }
  }

  /** One goal's part of a forecast. */
  private static final class Путь {
    final List<Веха> заказы = new ArrayList<>();
    final int вперёд;
    @Nullable Веха конец;

    Путь(int вперёд) {
      this.вперёд = вперёд;
    }

    boolean полон() {
      return заказы.size() >= вперёд;
    }
  }

  /** The higher goals, played ahead. {@code оборван} if the forecast ran out of moves. */
  private record Прогноз(
      List<Цель> цели, List<Путь> пути, @Nullable Веха конецЭтапа, boolean оборван) {}

  private final Игрок игрок;
  private final Map<String, Set<Переменная>> важное = new HashMap<>();

  /**
   * The last forecast that still holds: a lone goal played to its end, or one that saw no order.
   */
  private @Nullable Прогноз известный;

  Приоритет(Игрок игрок) {
    this.игрок = new Игрок(игрок.снабжение, игрок.решения, игрок.задание, true);
  }

  boolean можно(ХодЭтапа ход, int место, List<План.Переход> шаги) {
    List<Цель> выше = ход.открытые().subList(0, место);
    if (выше.stream().noneMatch(цель -> задевают(шаги, цель, ход))) {
      return true;
    }
    Мир мир = шаги.get(0).откуда();
    // A repeated goal is usually delayed at its very next order, which is quick to see.
    if (выше.get(0) instanceof Цель.Повторять
        && !неПозже(
            прогноз(new ХодЭтапа(ход, 1), мир, шаги, 1),
            прогноз(new ХодЭтапа(ход, 1), мир, List.of(), 1))) {
      return false;
    }
    Прогноз без =
        известный != null && имена(известный.цели()).equals(имена(выше))
            ? известный
            : прогноз(new ХодЭтапа(ход, место), мир, List.of(), ЗАКАЗОВ_ВПЕРЁД);
    if (без.оборван() && без.пути().get(0).заказы.isEmpty()) {
      // Nothing shows that the steps are harmless.
      известный = без;
      return false;
    }
    Прогноз сНими = прогноз(new ХодЭтапа(ход, место), мир, шаги, ЗАКАЗОВ_ВПЕРЁД);
    boolean можно = неПозже(сНими, без);
    Прогноз верный = можно ? сНими : без;
    известный =
        место == 1
                && !игрок.задание.расписание().сПаузами()
                && !(выше.get(0) instanceof Цель.Повторять)
                && верный.пути().get(0).конец != null
            ? верный
            : null;
    return можно;
  }

  private static List<String> имена(List<Цель> цели) {
    return Lists.transform(цели, Цель::имя);
  }

  private boolean задевают(List<План.Переход> шаги, Цель цель, ХодЭтапа ход) {
    var переменные =
        важное.computeIfAbsent(
            цель.имя(),
            имя ->
                игрок.снабжение.важное(
                    цель, ход.концы().stream().flatMap(конец -> конец.читает().stream()).toList()));
    return шаги.stream()
        .anyMatch(
            переход ->
                переход.шаг() instanceof Шаг.Заказать заказ
                    && переменные.stream().anyMatch(заказ.действие()::меняет));
  }

  private static boolean неПозже(Прогноз сНими, Прогноз без) {
    for (int и = 0; и < без.цели().size(); и++) {
      Путь было = без.пути().get(и);
      Путь стало = сНими.пути().get(и);
      boolean повтор = без.цели().get(и) instanceof Цель.Повторять;
      if (повтор && !успел(сНими.конецЭтапа(), без.конецЭтапа())) {
        return false;
      }
      if (!повтор && было.конец != null) {
        if (!успел(стало.конец, было.конец)) {
          return false;
        }
      } else if ((было.заказы.isEmpty() && без.оборван())
          || !заказыНеПозже(стало, было, повтор ? без.конецЭтапа() : null)) {
        return false;
      }
    }
    return true;
  }

  private static boolean успел(@Nullable Веха стало, @Nullable Веха было) {
    return было == null || (стало != null && стало.неПозже(было));
  }

  private static boolean заказыНеПозже(Путь стало, Путь было, @Nullable Веха конецЭтапа) {
    for (Веха заказ : было.заказы) {
      if (конецЭтапа != null && заказ.время().больше(конецЭтапа.время())) {
        break;
      }
      Веха догнал =
          стало.заказы.stream()
              .filter(веха -> !веха.пройдено().меньше(заказ.пройдено()))
              .findFirst()
              .orElse(стало.конец);
      // The forecast with the steps may have used up its look-ahead on smaller orders.
      if (догнал == null && стало.полон()) {
        return стало.заказы.get(стало.заказы.size() - 1).неПозже(заказ);
      }
      if (!успел(догнал, заказ)) {
        return false;
      }
    }
    return true;
  }

  private Прогноз прогноз(ХодЭтапа ход, Мир начало, List<План.Переход> сперва, int заказов) {
    List<Цель> цели = ход.открытые();
    List<Путь> пути = Stream.generate(() -> new Путь(заказов)).limit(цели.size()).toList();
    Мир мир = начало;
    Дробь такт = Дробь.НОЛЬ;
    Веха конецЭтапа = null;
    List<План.Переход> шаги = сперва;
    // A goal below a repeated one may never get its turn.
    for (int ходов = 0; ходов < (пути.get(0).полон() ? ХОДОВ_ВПЕРЁД / 10 : ХОДОВ_ВПЕРЁД); ходов++) {
      for (План.Переход переход : шаги) {
        мир = переход.куда();
        ход.отметить(переход.шаг(), мир);
        конецЭтапа =
            конецЭтапа == null && ход.окончен()
                ? new Веха(Дробь.НОЛЬ, мир.время(), такт)
                : конецЭтапа;
      }
      boolean ясно = true;
      for (int и = 0; и < цели.size(); и++) {
        ясно &= отметить(пути.get(и), цели.get(и), ход, начало, мир, такт);
      }
      Участок участок =
          ясно
                  && (конецЭтапа != null
                      || !ход.открытые().isEmpty()
                      || цели.stream().noneMatch(Цель.Повторять.class::isInstance))
              ? null
              : Участок.от(ходов == 0 ? мир.грубо() : мир).orElse(null);
      if (участок == null) {
        return new Прогноз(цели, пути, конецЭтапа, false);
      }
      Игрок.Выбор выбор = игрок.выбрать(участок, ход, false, (место, ихШаги) -> true);
      шаги = выбор.шаги();
      if (шаги.isEmpty()) {
        Дробь тактов = участок.длина(ход.доСобытия(участок, выбор.пауза()));
        if (тактов == null
            || (выбор.тупик() != null && выбор.пауза() == null && мир.заказы().isEmpty())) {
          return new Прогноз(цели, пути, конецЭтапа, false);
        }
        такт = участок.такт();
        шаги =
            List.of(
                new План.Переход(участок.мир(), new Шаг.Подождать(тактов), участок.через(тактов)));
      }
    }
    return new Прогноз(цели, пути, конецЭтапа, true);
  }

  /** Notes a goal's progress; true once there is enough to judge it by. */
  private boolean отметить(Путь путь, Цель цель, ХодЭтапа ход, Мир начало, Мир мир, Дробь такт) {
    if (путь.конец == null && !путь.полон()) {
      Дробь пройдено = пройдено(цель, мир);
      if (пройдено.больше(
          путь.заказы.isEmpty()
              ? пройдено(цель, начало)
              : путь.заказы.get(путь.заказы.size() - 1).пройдено())) {
        путь.заказы.add(new Веха(пройдено, мир.время(), такт));
      }
    }
    if (путь.конец == null && !ход.открыта(цель)) {
      путь.конец = new Веха(Дробь.НОЛЬ, мир.время(), такт);
    }
    return путь.конец != null || путь.полон();
  }

  /** The units ordered of a repeated action, or of the actions that give a goal's quantities. */
  private Дробь пройдено(Цель цель, Мир мир) {
    if (цель instanceof Цель.Повторять повторять) {
      return мир.счёт(повторять.действие());
    }
    Дробь сумма = Дробь.НОЛЬ;
    if (цель instanceof Цель.Накопить накопить) {
      for (Цель.Порог порог : накопить.пороги()) {
        for (Действие действие : игрок.снабжение.поставщики(порог.величина())) {
          сумма = сумма.плюс(мир.счёт(действие));
        }
      }
    }
    return сумма;
  }
}
