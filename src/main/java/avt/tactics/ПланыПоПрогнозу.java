package avt.tactics;

import avt.formula.Формула;
import avt.tactics.cache.КешТактик;
import avt.tactics.goals.Задание;
import avt.tactics.goals.ХодЭтапа;
import avt.tactics.graph.ГрафМиров;
import avt.tactics.graph.ОбщийМомент;
import avt.tactics.graph.ОткрытыеВыборы;
import avt.tactics.graph.Перебор;
import avt.tactics.graph.Попытка;
import avt.tactics.graph.Соперник;
import avt.tactics.graph.Состязание;
import avt.tactics.ways.Вопрос;
import avt.world.Мир;
import avt.world.План;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Plans on forecasts, which hold no future draw. Thread-safe. */
record ПланыПоПрогнозу(ОбщийМомент общий, ОбщиеПрогнозы замыслы) {
  /** After a surprise a search gets so many times less work, and a plan looks so many steps on. */
  private static final int СКУПОСТЬ = 8;

  private static final int ШАГОВ_ВПЕРЁД = 96;

  /** A plan from a forecast that no surprise has touched, which all runs share. */
  ОбщиеПрогнозы.Замысел исходный(Задание задание, List<Задание> дальше, Мир прогноз) {
    return замыслы.найти(
        List.of(задание, дальше, прогноз.суть()),
        () ->
            выбрать(new ХодЭтапа(общий.модель(), задание, прогноз), дальше, прогноз, Map.of(), 1));
  }

  /**
   * The plan that a stage had in the forecast from the scenario's start, if the study's checks
   * still give what they gave there. This stands in for the tactical cache.
   */
  Optional<ОбщиеПрогнозы.Замысел> задуманный(
      List<Задание> задания, int номер, Мир исток, Мир начало) {
    List<Формула> проверки = общий.модель().исследование.проверки();
    Мир мир = исток.прогноз();
    for (int и = 0; начало.неожиданностей() > 0 && !проверки.isEmpty(); и++) {
      ОбщиеПрогнозы.Замысел замысел =
          исходный(задания.get(и), задания.subList(и + 1, задания.size()), мир);
      if (!замысел.целый() || и == номер) {
        boolean теЖе =
            КешТактик.проверить(проверки, мир).equals(КешТактик.проверить(проверки, начало));
        return Optional.of(замысел).filter(он -> он.целый() && теЖе);
      }
      мир = замысел.план().мир();
    }
    return Optional.empty();
  }

  /** The next steps by answers that are already known. */
  ОбщиеПрогнозы.Замысел ближайший(ХодЭтапа этап, Мир прогноз, Map<String, Integer> ответы) {
    Попытка попытка =
        перебор(этап, прогноз).наскоро(СКУПОСТЬ, ШАГОВ_ВПЕРЁД).провести(1, ответы).попытки().get(0);
    return new ОбщиеПрогнозы.Замысел(
        попытка.план(),
        попытка.ответы(),
        попытка.способ(),
        false,
        попытка.провал(),
        List.of(),
        false);
  }

  /** The best of the plans that keep to some settled answers. */
  ОбщиеПрогнозы.Замысел лучший(
      ХодЭтапа этап, List<Задание> дальше, Мир прогноз, Map<String, Integer> решённые) {
    return выбрать(этап, дальше, прогноз, решённые, СКУПОСТЬ);
  }

  private Перебор перебор(ХодЭтапа этап, Мир прогноз) {
    return new Перебор(
        общий.модель(), new ГрафМиров(прогноз, общий.модель().расписание), прогноз, этап);
  }

  private ОбщиеПрогнозы.Замысел выбрать(
      ХодЭтапа этап,
      List<Задание> дальше,
      Мир прогноз,
      Map<String, Integer> решённые,
      int скупость) {
    boolean продолжение = этап.задание.вид() == Задание.Вид.ПРОДОЛЖЕНИЕ;
    Перебор перебор =
        перебор(этап, прогноз)
            .наскоро(скупость, Integer.MAX_VALUE)
            .провести(продолжение ? ОбщийМомент.ПЛАНОВ : Перебор.ПРЕДЕЛ_ПЛАНОВ, решённые);
    var итог = new Состязание(перебор.попытки(), перебор.граф(), общий);
    if (итог.соперники().isEmpty()) {
      Попытка первая = перебор.попытки().get(0);
      return new ОбщиеПрогнозы.Замысел(
          первая.план(),
          первая.ответы(),
          первая.способ(),
          false,
          Optional.of(итог.отсечено().get(0).причина()),
          List.of(),
          перебор.урезан());
    }
    var поВыборам = new LinkedHashMap<Map<String, Integer>, Соперник>();
    итог.соперники()
        .forEach(он -> поВыборам.putIfAbsent(Maps.filterKeys(он.ответы(), Вопрос::оВыборе), он));
    Соперник лучший = итог.соперники().get(0);
    var выводы = new ArrayList<>(итог.выводы(любой -> true));
    if (поВыборам.size() > 1 && !дальше.isEmpty() && !ОткрытыеВыборы.открытые(прогноз).isEmpty()) {
      // An answer's price may fall due in a later stage, so the best plan with each is played on.
      List<Попытка> целые =
          перебор.попытки().stream()
              .filter(
                  она -> поВыборам.values().stream().anyMatch(он -> он.путь().equals(она.путь())))
              .map(она -> доКонца(она, дальше, перебор.граф()))
              .toList();
      var общее = new Состязание(целые, перебор.граф(), общий);
      выводы.addAll(0, общее.выводы(Вопрос::оВыборе));
      лучший =
          общее.соперники().stream()
              .findFirst()
              .map(он -> поВыборам.get(Maps.filterKeys(он.ответы(), Вопрос::оВыборе)))
              .orElse(лучший);
    }
    return new ОбщиеПрогнозы.Замысел(
        лучший.план(),
        лучший.ответы(),
        лучший.способ(),
        !лучший.обрезан(),
        Optional.empty(),
        выводы,
        перебор.урезан());
  }

  /** A plan cut by the horizon still competes: the scenario would be ranked as it stands. */
  private Попытка доКонца(Попытка первая, List<Задание> дальше, ГрафМиров граф) {
    Попытка последняя = первая;
    План план = первая.план();
    for (Задание задание : дальше) {
      if (последняя.удалась() && !последняя.обрезана()) {
        var этап = new ХодЭтапа(общий.модель(), задание, план.мир());
        последняя =
            new Перебор(общий.модель(), граф, план.мир(), этап)
                .провести(1, первая.ответы())
                .попытки()
                .get(0);
        план = план.затем(последняя.план());
      }
    }
    return new Попытка(
        первая.выборы(), план, план, последняя.времяФинала(), false, последняя.провал());
  }
}
