package avt.report.compare;

import avt.report.kit.csv.Ведомость;
import avt.report.kit.Слова;
import avt.Аналитика;
import avt.ИтогГипотезы;
import avt.ИтогСценария;
import avt.Мерило;
import avt.Ход;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A comparison as CSV tables. Names are the file's own, so that the tables join with the JSON. */
record Ведомости(Аналитика аналитика, Слова слова) {
  void места(Writer вывод) throws IOException {
    List<Мерило> критерии = аналитика.сравнение().критерии();
    var заголовки = заголовки("rank", "scenario");
    критерии.forEach(
        мерило -> заголовки.add((мерило.максимум() ? "max " : "min ") + мерило.текст()));
    заголовки.addAll(заголовки("final", "steps", "reason"));
    var ведомость = Ведомость.начать(вывод, слова.язык(), заголовки);
    int место = 0;
    for (ИтогСценария сценарий : аналитика.сравнение().сценарии()) {
      место++;
      var строка =
          new ArrayList<Object>(List.of(сценарий.действителен() ? место : "", сценарий.имя()));
      строка.addAll(
          сценарий.действителен() ? сценарий.оценки() : Collections.nCopies(критерии.size(), ""));
      строка.addAll(
          List.of(
              сценарий.времяФинала(),
              сценарий.итог().план().size(),
              сценарий.причина().map(слова::пояснение)));
      ведомость.строка(строка);
    }
  }

  void гипотезы(Writer вывод) throws IOException {
    var ведомость = начать(вывод, "hypothesis", "text", "verdict", "margin");
    for (ИтогГипотезы гипотеза : аналитика.сравнение().гипотезы()) {
      ведомость.строка(
          List.of(
              гипотеза.имя(),
              гипотеза.текст().на(слова.язык()),
              слова.вердикт(гипотеза.вердикт()),
              гипотеза.перевес()));
    }
  }

  void планы(Writer вывод) throws IOException {
    var ведомость = начать(вывод, "scenario", "step", "time", "action", "units", "end");
    for (ИтогСценария сценарий : аналитика.сравнение().сценарии()) {
      int номер = 0;
      for (Ход ход : сценарий.итог().план()) {
        номер++;
        ведомость.строка(
            List.of(сценарий.имя(), номер, ход.время(), ход.действие(), ход.единиц(), ход.конец()));
      }
    }
  }

  void запасы(Writer вывод) throws IOException {
    var ведомость = начать(вывод, "scenario", "quantity", "time", "stock");
    for (Аналитика.Динамика сценарий : аналитика.сценарии()) {
      for (var запас : сценарий.запасы().entrySet()) {
        for (Аналитика.Точка точка : запас.getValue()) {
          ведомость.строка(
              List.of(сценарий.имя(), запас.getKey(), точка.время(), точка.значение()));
        }
      }
    }
  }

  void потери(Writer вывод) throws IOException {
    var ведомость = начать(вывод, "scenario", "quantity", "lost");
    for (Аналитика.Динамика сценарий : аналитика.сценарии()) {
      for (var потеря : сценарий.потери().entrySet()) {
        ведомость.строка(List.of(сценарий.имя(), потеря.getKey(), потеря.getValue()));
      }
    }
  }

  private Ведомость начать(Writer вывод, String... столбцы) throws IOException {
    return Ведомость.начать(вывод, слова.язык(), заголовки(столбцы));
  }

  private List<String> заголовки(String... столбцы) {
    return Stream.of(столбцы)
        .map(столбец -> слова.текст("export.column." + столбец))
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
