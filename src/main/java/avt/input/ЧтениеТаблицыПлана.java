package avt.input;

import avt.document.Источник;
import avt.document.Типографика;
import avt.document.УправляющиеЗнаки;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.formula.Числа;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Ошибка;
import avt.message.Сообщение;
import avt.reading.СборщикОшибок;
import avt.rules.Действительность;
import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/**
 * Reads a plan from the CSV that a report wrote, in either language. Columns are found by their
 * headings, and those of no use are passed over. Of several scenarios, the first is taken.
 */
final class ЧтениеТаблицыПлана {
  private static final int ДЛИНА_ШАПКИ = 1000;
  private static final List<String> СТОЛБЦЫ = List.of("action", "units", "offline", "scenario");

  private final CSVFormat формат;
  private final Map<String, Integer> столбцы;
  private final СборщикОшибок ошибки = new СборщикОшибок();
  private final ЧтениеСписка список;

  /** The actions by {@link #облик}. */
  private final Map<String, String> имена = new HashMap<>();

  private ЧтениеТаблицыПлана(
      CSVFormat формат, Map<String, Integer> столбцы, Действительность игра) {
    this.формат = формат;
    this.столбцы = столбцы;
    список = new ЧтениеСписка(игра, ошибки, 0);
    игра.действия().forEach(действие -> имена.put(облик(действие.имя()), действие.имя()));
    игра.действия().forEach(действие -> имена.put(действие.имя(), действие.имя()));
  }

  /** A reader, if a text's first line has headings for the action and its units. */
  static Optional<ЧтениеТаблицыПлана> поШапке(String текст, Действительность игра) {
    String шапка = текст.substring(0, Math.min(текст.length(), ДЛИНА_ШАПКИ)).replace("\uFEFF", "");
    for (char разделитель : new char[] {',', ';', '\t'}) {
      var формат = CSVFormat.EXCEL.builder().setDelimiter(разделитель).get();
      Map<String, Integer> столбцы = столбцы(шапка, формат);
      if (столбцы.containsKey("action") && столбцы.containsKey("units")) {
        return Optional.of(new ЧтениеТаблицыПлана(формат, столбцы, игра));
      }
    }
    return Optional.empty();
  }

  private static Map<String, Integer> столбцы(String шапка, CSVFormat формат) {
    var столбцы = new HashMap<String, Integer>();
    try (var таблица = формат.parse(new StringReader(шапка))) {
      List<String> ячейки = таблица.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
      for (String столбец : СТОЛБЦЫ) {
        for (int и = 0; и < ячейки.size(); и++) {
          if (заголовки(столбец).anyMatch(ячейки.get(и).strip()::equalsIgnoreCase)) {
            столбцы.putIfAbsent(столбец, и);
          }
        }
      }
      return столбцы;
    } catch (IOException | UncheckedIOException неТаблица) {
      return Map.of();
    }
  }

  private static Stream<String> заголовки(String столбец) {
    var заголовок = Сообщение.из("export.column." + столбец);
    return Stream.of(
        столбец, заголовок.текст(Locale.ENGLISH), заголовок.текст(Locale.forLanguageTag("ru")));
  }

  /** A name without what a report adds to keep it from running as a formula. */
  private static String облик(String имя) {
    return УправляющиеЗнаки.показать(имя).replace("'", "");
  }

  List<ЗаписьШага> прочитать(Источник источник) throws IOException {
    return прочитать(
        new StringReader(источник.текст()), (строка, смещение) -> источник.место(смещение));
  }

  /** Streams a file that is too large to hold as text. */
  List<ЗаписьШага> прочитать(Path файл, InputStream байты) throws IOException {
    return прочитать(
        new InputStreamReader(байты, StandardCharsets.UTF_8),
        (строка, смещение) -> new Место(файл.toString(), строка, 1, ""));
  }

  private List<ЗаписьШага> прочитать(Reader текст, BiFunction<Integer, Integer, Место> места)
      throws IOException {
    var шаги = new ArrayList<ЗаписьШага>();
    String сценарий = null;
    Место место = места.apply(1, 0);
    try (var таблица = формат.parse(текст)) {
      for (CSVRecord строка : таблица) {
        место = места.apply((int) строка.getRecordNumber(), (int) строка.getCharacterPosition());
        if (строка.getRecordNumber() == 1 || строка.stream().allMatch(String::isBlank)) {
          continue;
        }
        String свой = ячейка(строка, "scenario");
        if (сценарий == null) {
          сценарий = свой;
        } else if (!свой.isEmpty() && !свой.equals(сценарий)) {
          ошибки.предъявить();
          шаги.set(0, сОговоркой(шаги.get(0), место, сценарий));
          break;
        }
        if (шаги.size() == ЧтениеПлана.ПРЕДЕЛ_ШАГОВ) {
          throw new Отказ(место, "input.plan.too_long", ЧтениеПлана.ПРЕДЕЛ_ШАГОВ);
        }
        Место где = место;
        ошибки.проверка(() -> шаги.add(шаг(строка, где)));
      }
    } catch (UncheckedIOException ошибка) {
      throw new Отказ(new Место(место.файл(), место.строка() + 1, 1, ""), "input.plan.bad_table");
    }
    ошибки.предъявить();
    return шаги;
  }

  private static ЗаписьШага сОговоркой(ЗаписьШага шаг, Место место, String сценарий) {
    var оговорка =
        new Ошибка(место, Сообщение.из("input.plan.first_scenario", Подсказка.цитата(сценарий)));
    return new ЗаписьШага(
        шаг.действие(), шаг.единиц(), шаг.место(), шаг.отлучки(), List.of(оговорка));
  }

  private ЗаписьШага шаг(CSVRecord строка, Место место) {
    String имя = ячейка(строка, "action");
    String единиц = ячейка(строка, "units");
    ЗаписьШага шаг =
        список.шаг(
            имена.getOrDefault(имя, имена.getOrDefault(облик(имя), имя)),
            единиц.isEmpty() ? "1" : единиц,
            место);
    List<Дробь> отлучки =
        Splitter.on('|')
            .omitEmptyStrings()
            .splitToStream(ячейка(строка, "offline").replace("'", ""))
            .map(
                тактов ->
                    Числа.прочитать(тактов.replace("-", ""))
                        .map(число -> тактов.startsWith("-") ? Дробь.НОЛЬ.минус(число) : число)
                        .filter(Дробь::целая)
                        .orElse(Дробь.НОЛЬ))
            .toList();
    return new ЗаписьШага(шаг.действие(), шаг.единиц(), место, отлучки);
  }

  private String ячейка(CSVRecord строка, String столбец) {
    int номер = столбцы.getOrDefault(столбец, строка.size());
    return номер < строка.size() ? Типографика.просто(строка.get(номер)).strip() : "";
  }
}
