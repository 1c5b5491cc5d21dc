package avt.input.tables;

import avt.document.Источник;
import avt.document.Скаляр;
import avt.message.Место;
import avt.message.Отказ;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads cells that are parted by tabs, semicolons, commas or bars. */
final class ЧтениеТекста {
  /** Of two that fit equally well, the earlier is less likely to be part of a cell. */
  private static final String РАЗДЕЛИТЕЛИ = "\t;,|";

  private static final int СТРОК_В_ПРОБЕ = 200;
  private static final int ПРЕДЕЛ_ДЛИНЫ_СТРОКИ = 100_000;

  /** Excel's hint at the separator, and Markdown's fences and rules. */
  private static final Pattern СЛУЖЕБНАЯ = Pattern.compile("sep=.?|```\\w*|:?-{3,}:?");

  /** A field, and the offsets of its text up to the next separator. */
  record Поле(String значение, int от, int до) {}

  private ЧтениеТекста() {}

  static СеткаКлеток прочитать(Скаляр блок) {
    return прочитать(источник(блок), блок.место());
  }

  /** A block of a game file, set out again at its own lines and indent so that places hold. */
  static Источник источник(Скаляр блок) {
    String текст = блок.дословно().stripTrailing();
    if (текст.contains("\t")) {
      // The tab after an empty first cell has been read as indent.
      текст = текст.replaceAll("(?m)^ +", "\t");
    }
    Место вФайле = блок.место();
    Место вБлоке = new Источник("", текст).место(текст.length() - текст.stripLeading().length());
    String выше = "\n".repeat(Math.max(0, вФайле.строка() - вБлоке.строка()));
    int отступ = Math.max(0, Math.min(вФайле.столбец() - вБлоке.столбец(), 40));
    return new Источник(вФайле.файл(), выше + текст.indent(отступ));
  }

  static СеткаКлеток прочитать(Источник источник, Место место) {
    String текст = источник.текст();
    if (текст.indexOf('\0') >= 0) {
      throw new Отказ(место, "tables.not_a_table");
    }
    if (текст.lines().anyMatch(строка -> строка.length() > ПРЕДЕЛ_ДЛИНЫ_СТРОКИ)) {
      throw new Отказ(место, "tables.long_line", ПРЕДЕЛ_ДЛИНЫ_СТРОКИ);
    }
    char разделитель = разделитель(текст);
    var сетка = new СеткаКлеток(место);
    обойти(
        источник,
        разделитель,
        (номер, поля) -> {
          var клетки = new TreeMap<Integer, Клетка>();
          for (int и = 0; и < поля.size(); и++) {
            Поле поле = поля.get(и);
            if (!поле.значение().isEmpty()) {
              клетки.put(и, Клетка.написанная(источник.место(поле.от()), поле.значение()));
            }
          }
          if (!клетки.values().stream().map(Клетка::текст).allMatch(ЧтениеТекста::служебная)) {
            сетка.добавить(
                new СеткаКлеток.Ряд(номер, разделитель == ',' ? поля.size() : 0, клетки));
          }
        });
    return сетка.безЗаглавия();
  }

  /** Shows each record, with its number. */
  static void обойти(Источник источник, char разделитель, BiConsumer<Integer, List<Поле>> зритель) {
    String текст = источник.текст();
    int где = 0;
    try (var разбор = разбор(текст, разделитель, false)) {
      for (CSVRecord запись : разбор) {
        var поля = new ArrayList<Поле>();
        for (String значение : запись) {
          while (где < текст.length() && пробел(текст.charAt(где), разделитель)) {
            где++;
          }
          int конец = конец(текст, где, значение, разделитель);
          поля.add(new Поле(значение, где, конец));
          где = конец + 1;
        }
        зритель.accept((int) запись.getRecordNumber(), поля);
      }
    } catch (IOException | UncheckedIOException ошибка) {
      throw new Отказ(источник.место(где), "tables.quotes");
    }
  }

  static boolean служебная(String текст) {
    return СЛУЖЕБНАЯ.matcher(текст).matches();
  }

  private static boolean пробел(char знак, char разделитель) {
    return знак != разделитель && знак != '\n' && Character.isWhitespace(знак);
  }

  /** The offset of the separator or line end after a cell: the parser tells only of rows. */
  private static int конец(String текст, int начало, String значение, char разделитель) {
    int где = начало + значение.length();
    if (текст.startsWith("\"", начало)) {
      где += CharMatcher.is('"').countIn(значение) + 2;
    }
    while (где < текст.length() && текст.charAt(где) != разделитель && текст.charAt(где) != '\n') {
      где++;
    }
    return где;
  }

  static char разделитель(String текст) {
    char лучший = ',';
    long рекорд = 0;
    for (char знак : Lists.charactersOf(РАЗДЕЛИТЕЛИ)) {
      long оценка = оценить(текст, знак);
      if (оценка > рекорд) {
        рекорд = оценка;
        лучший = знак;
      }
    }
    return лучший;
  }

  /** The right separator cuts more rows, leaves more whole numbers, and none in a row's name. */
  private static long оценить(String текст, char разделитель) {
    long оценка = 0;
    try (var разбор = разбор(текст, разделитель, true)) {
      var записи = разбор.iterator();
      for (int и = 0; и < СТРОК_В_ПРОБЕ && записи.hasNext(); ) {
        var полные = записи.next().stream().filter(ячейка -> !ячейка.isEmpty()).toList();
        if (полные.size() > 1 && CharMatcher.anyOf("\t;").matchesNoneOf(полные.get(0))) {
          оценка += 1 + полные.stream().filter(Значения::число).count();
        }
        и += полные.isEmpty() ? 0 : 1;
      }
      return оценка;
    } catch (IOException | UncheckedIOException ошибка) {
      return оценка;
    }
  }

  private static CSVParser разбор(String текст, char разделитель, boolean безПустых)
      throws IOException {
    var формат =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(разделитель)
            .setIgnoreSurroundingSpaces(true)
            .setIgnoreEmptyLines(безПустых);
    return CSVParser.parse(текст, формат.get());
  }
}
