package avt.report.kit.csv;

import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Слова;
import avt.Аналитика;
import avt.Ход;
import com.google.common.base.Joiner;
import com.google.common.collect.Collections2;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Makes CSV files whose headings come from one part of the dictionary. Names in the cells are the
 * game's own, never labels, so that the tables join with the JSON.
 *
 * @param раздел the headings' keys without their last word, such as {@code export.column}
 */
public record ФайлыТаблиц(Слова слова, String раздел) {
  /** The headings for some columns, named with spaces between them. */
  public List<String> шапка(String столбцы) {
    return Stream.of(столбцы.split(" ")).map(имя -> слова.текст(раздел + "." + имя)).toList();
  }

  /** A file with a row for each item. */
  public <Т> ЗаписьФайлов.Содержание файл(
      String столбцы, Collection<Т> строки, Function<Т, List<?>> ячейки) {
    return файл(столбцы, Collections2.transform(строки, ячейки::apply));
  }

  public ЗаписьФайлов.Содержание файл(String столбцы, Iterable<? extends List<?>> строки) {
    return Ведомость.файл(слова.язык(), шапка(столбцы), строки);
  }

  /** A row for each step: its number, time, action, units, end and absences. */
  public static List<List<?>> ходы(List<Ход> план) {
    var строки = new ArrayList<List<?>>();
    for (Ход ход : план) {
      строки.add(
          List.of(
              строки.size() + 1,
              ход.время(),
              ход.действие(),
              ход.единиц(),
              ход.конец(),
              отлучки(ход)));
    }
    return строки;
  }

  /** The ticks of each absence in a wait, as in {@code 12|12}. */
  public static String отлучки(Ход ход) {
    return Joiner.on('|').join(ход.отлучки());
  }

  /**
   * A file of steps whose rows end with {@link #отлучки}. That column is left out if it is empty.
   */
  public ЗаписьФайлов.Содержание план(String столбцы, List<List<?>> строки) {
    return строки.stream().allMatch(строка -> "".equals(строка.get(строка.size() - 1)))
        ? файл(столбцы, строки, строка -> строка.subList(0, строка.size() - 1))
        : файл(столбцы + " offline", строки);
  }

  /** A row for each point: its line's name, its time and its value. */
  public static List<List<?>> точки(Map<String, List<Аналитика.Точка>> линии) {
    return поИменам(
        линии, линия -> Lists.transform(линия, её -> List.of(её.время(), её.значение())));
  }

  /** The rows of each item in turn, with its name as their first cell. */
  public static <Т> List<List<?>> поИменам(
      Map<String, Т> части, Function<Т, List<List<?>>> строки) {
    var все = new ArrayList<List<?>>();
    части.forEach(
        (имя, часть) -> {
          for (List<?> строка : строки.apply(часть)) {
            все.add(Lists.asList(имя, строка.toArray()));
          }
        });
    return все;
  }
}
