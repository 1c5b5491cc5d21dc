package avt.report.compare;

import avt.report.kit.csv.Ведомость;
import avt.report.kit.csv.ФайлыТаблиц;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Слова;
import avt.report.Отчёт;
import avt.Аналитика;
import avt.ИтогГипотезы;
import avt.ИтогСценария;
import avt.Мерило;
import avt.Сравнение;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The files beside a comparison's page. Their names are made of fixed words and numbers alone. */
record Приложения(Аналитика аналитика, Слова слова) {
  /** The JSON, the CSV files and each stage's DOT, by their paths within the folder. */
  Map<String, ЗаписьФайлов.Содержание> файлы() {
    Сравнение сравнение = аналитика.сравнение();
    var таблицы = new ФайлыТаблиц(слова, "export.column");
    var итоги = Maps.uniqueIndex(сравнение.сценарии(), ИтогСценария::имя);
    var линии = Maps.uniqueIndex(аналитика.сценарии(), Аналитика.Динамика::имя);
    var планы = ФайлыТаблиц.поИменам(итоги, его -> ФайлыТаблиц.ходы(его.итог().план()));
    var запасы = ФайлыТаблиц.поИменам(линии, его -> ФайлыТаблиц.точки(его.запасы()));
    var потери = ФайлыТаблиц.поИменам(линии, Приложения::потери);
    var файлы = new LinkedHashMap<String, ЗаписьФайлов.Содержание>();
    файлы.put("compare.json", вывод -> Отчёт.данными(слова, вывод).сравнение(сравнение));
    файлы.put("ranking.csv", места(таблицы));
    файлы.put(
        "hypotheses.csv",
        таблицы.файл("hypothesis text verdict margin", сравнение.гипотезы(), this::гипотеза));
    файлы.put("plans.csv", таблицы.план("scenario step time action units end", планы));
    файлы.put("stocks.csv", таблицы.файл("scenario quantity time stock", запасы));
    файлы.put("losses.csv", таблицы.файл("scenario quantity lost", потери));
    var схемы = new СхемаЭтапа(сравнение, слова);
    for (int место = 0; место < аналитика.сценарии().size(); место++) {
      Аналитика.Динамика сценарий = аналитика.сценарии().get(место);
      for (int этап = 0; этап < сценарий.этапы().size(); этап++) {
        файлы.put(
            "graphs/rank-" + (место + 1) + "-stage-" + (этап + 1) + ".dot",
            схемы.схема(сценарий, этап)::написать);
      }
    }
    return файлы;
  }

  private ЗаписьФайлов.Содержание места(ФайлыТаблиц таблицы) {
    List<Мерило> критерии = аналитика.сравнение().критерии();
    var шапка = new ArrayList<>(таблицы.шапка("rank scenario"));
    критерии.forEach(мерило -> шапка.add(Слова.код(мерило)));
    шапка.addAll(таблицы.шапка("final steps reason"));
    var строки = new ArrayList<List<?>>();
    for (ИтогСценария сценарий : аналитика.сравнение().сценарии()) {
      var строка =
          new ArrayList<Object>(
              List.of(сценарий.действителен() ? строки.size() + 1 : "", сценарий.имя()));
      строка.addAll(
          сценарий.действителен() ? сценарий.оценки() : Collections.nCopies(критерии.size(), ""));
      строка.add(сценарий.времяФинала());
      строка.add(сценарий.итог().план().size());
      строка.add(сценарий.причина().map(слова::пояснение));
      строки.add(строка);
    }
    return Ведомость.файл(слова.язык(), шапка, строки);
  }

  private List<?> гипотеза(ИтогГипотезы итог) {
    return List.of(
        итог.имя(), итог.текст().на(слова.язык()), слова.вердикт(итог.вердикт()), итог.перевес());
  }

  private static List<List<?>> потери(Аналитика.Динамика сценарий) {
    return ФайлыТаблиц.поИменам(сценарий.потери(), сколько -> List.of(List.of(сколько)));
  }
}
