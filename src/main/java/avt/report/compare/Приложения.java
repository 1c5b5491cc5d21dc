package avt.report.compare;

import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.ОшибкаЗаписи;
import avt.report.kit.Слова;
import avt.report.Отчёт;
import avt.Аналитика;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;

/** The files beside a report's page. Their names are made of fixed words and numbers alone. */
public final class Приложения {
  private Приложения() {}

  /**
   * Drafts the JSON, the CSV files and each stage's DOT, and returns their paths within the folder.
   */
  public static List<String> добавить(
      ЗаписьФайлов запись, Path папка, Аналитика аналитика, Слова слова) throws ОшибкаЗаписи {
    var файлы = new LinkedHashMap<String, ЗаписьФайлов.Содержание>();
    файлы.put(
        "compare.json", вывод -> Отчёт.данными(слова, вывод).сравнение(аналитика.сравнение()));
    var таблицы = new Ведомости(аналитика, слова);
    файлы.put("ranking.csv", таблицы::места);
    файлы.put("hypotheses.csv", таблицы::гипотезы);
    файлы.put("plans.csv", таблицы::планы);
    файлы.put("stocks.csv", таблицы::запасы);
    файлы.put("losses.csv", таблицы::потери);
    var схемы = new СхемаЭтапа(аналитика.сравнение(), слова);
    for (int место = 0; место < аналитика.сценарии().size(); место++) {
      Аналитика.Динамика сценарий = аналитика.сценарии().get(место);
      for (int этап = 0; этап < сценарий.этапы().size(); этап++) {
        файлы.put(файлГрафа(место, этап), схемы.схема(сценарий, этап)::написать);
      }
    }
    for (var файл : файлы.entrySet()) {
      запись.добавить(папка.resolve(файл.getKey()), файл.getValue());
    }
    return List.copyOf(файлы.keySet());
  }

  /** The path of a stage's DOT file within the folder. Both positions count from 0. */
  public static String файлГрафа(int место, int этап) {
    return "graphs/rank-" + (место + 1) + "-stage-" + (этап + 1) + ".dot";
  }
}
