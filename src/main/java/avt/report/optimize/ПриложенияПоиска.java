package avt.report.optimize;

import avt.report.kit.csv.Ведомость;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.ОшибкаЗаписи;
import avt.report.kit.Слова;
import avt.Аналитика;
import avt.Оптимум;
import avt.Ход;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The files beside a search's page. */
public record ПриложенияПоиска(
    Оптимум оптимум, Map<String, List<Аналитика.Точка>> запасы, Слова слова) {
  /** The JSON, which a later search can start from. */
  public static final String ДАННЫЕ = "optimize.json";

  /** Drafts the JSON and the CSV files, and returns their names. */
  public List<String> добавить(ЗаписьФайлов запись, Path папка) throws ОшибкаЗаписи {
    var файлы = new LinkedHashMap<String, ЗаписьФайлов.Содержание>();
    файлы.put(ДАННЫЕ, new ДанныеПоиска(оптимум, слова)::написать);
    файлы.put("plan.csv", this::план);
    файлы.put("stocks.csv", this::запасы);
    if (!оптимум.парето().isEmpty()) {
      файлы.put("pareto.csv", this::парето);
    }
    for (var файл : файлы.entrySet()) {
      запись.добавить(папка.resolve(файл.getKey()), файл.getValue());
    }
    return List.copyOf(файлы.keySet());
  }

  private void план(Writer вывод) throws IOException {
    var ведомость = начать(вывод, "step", "time", "action", "units", "end");
    int номер = 0;
    for (Ход ход : оптимум.итог().план()) {
      номер++;
      ведомость.строка(List.of(номер, ход.время(), ход.действие(), ход.единиц(), ход.конец()));
    }
  }

  private void запасы(Writer вывод) throws IOException {
    var ведомость = начать(вывод, "quantity", "time", "stock");
    for (var запас : запасы.entrySet()) {
      for (Аналитика.Точка точка : запас.getValue()) {
        ведомость.строка(List.of(запас.getKey(), точка.время(), точка.значение()));
      }
    }
  }

  private void парето(Writer вывод) throws IOException {
    var ведомость = начать(вывод, "steps", "value", "bound", "proved");
    for (Оптимум.Ступень ступень : оптимум.парето()) {
      ведомость.строка(
          List.of(
              ступень.итог().план().size(),
              ступень.значение(),
              ступень.граница(),
              слова.текст(ступень.оптимальна() ? "optimize.yes" : "optimize.no")));
    }
  }

  private Ведомость начать(Writer вывод, String... столбцы) throws IOException {
    return Ведомость.начать(
        вывод,
        слова.язык(),
        Stream.of(столбцы).map(столбец -> слова.текст("export.column." + столбец)).toList());
  }
}
