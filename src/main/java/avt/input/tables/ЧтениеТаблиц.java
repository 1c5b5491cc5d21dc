package avt.input.tables;

import avt.document.ДоступКФайлам;
import avt.document.Источник;
import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Список;
import avt.document.Узел;
import avt.formula.Подсказка;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one entry of {@code tables}: a list, a block of text, or a file that it names. */
public final class ЧтениеТаблиц {
  static final int ПРЕДЕЛ_МЕГАБАЙТ = 4;
  private static final int ПРЕДЕЛ_ПУТИ = 4096;
  private static final Map<String, ДесятичныйЗнак> ЗНАКИ =
      Map.of("point", ДесятичныйЗнак.ТОЧКА, "comma", ДесятичныйЗнак.ЗАПЯТАЯ);

  private ЧтениеТаблиц() {}

  /** Throws {@link Отказ} on bad input. */
  public static ТаблицаДанных прочитать(Узел запись, ДоступКФайлам доступ) {
    if (запись instanceof Список список) {
      return ЧтениеПеречня.прочитать(список).таблица(new Значения(null, true));
    }
    if (запись instanceof Карта) {
      return сНастройками(запись, доступ);
    }
    Скаляр текст = запись.скаляр();
    СеткаКлеток сетка =
        этоБлок(текст) ? ЧтениеТекста.прочитать(текст) : изФайла(текст, null, доступ);
    return сетка.таблица(new Значения(null, false));
  }

  private static ТаблицаДанных сНастройками(Узел запись, ДоступКФайлам доступ) {
    var ошибки = new СборщикОшибок();
    var раздел = new Раздел(запись, List.of("file", "sheet", "decimal"), ошибки);
    var путь = раздел.можно("file", Узел::скаляр);
    var лист = раздел.можно("sheet", Узел::скаляр);
    var знак = раздел.можно("decimal", ЧтениеТаблиц::знак);
    ошибки.предъявить();
    Скаляр файл = путь.orElseThrow(() -> new Отказ(запись.место(), "tables.bad_entry"));
    return изФайла(файл, лист.orElse(null), доступ).таблица(new Значения(знак.orElse(null), false));
  }

  private static ДесятичныйЗнак знак(Узел узел) {
    String слово = узел.скаляр().текст();
    ДесятичныйЗнак знак = ЗНАКИ.get(слово.toLowerCase(Locale.ROOT));
    if (знак == null) {
      throw new Отказ(узел.место(), "tables.bad_decimal", Подсказка.цитата(слово));
    }
    return знак;
  }

  private static СеткаКлеток изФайла(Скаляр путь, @Nullable Скаляр лист, ДоступКФайлам доступ) {
    return изФайла(найти(путь), путь.место(), лист, доступ);
  }

  static СеткаКлеток изФайла(Path файл, Место место, @Nullable Скаляр лист, ДоступКФайлам доступ) {
    String имя = файл.toString().toLowerCase(Locale.ROOT);
    if (Stream.of(".xls", ".xlsb", ".ods", ".numbers").anyMatch(имя::endsWith)) {
      throw new Отказ(место, "tables.not_a_table");
    }
    byte[] байты;
    try (var поток = доступ.открыть(файл)) {
      байты = поток.readNBytes(ПРЕДЕЛ_МЕГАБАЙТ << 20);
      if (поток.read() >= 0) {
        throw new Отказ(место, "tables.too_big", файл.toString(), ПРЕДЕЛ_МЕГАБАЙТ);
      }
    } catch (IOException ошибка) {
      throw Источник.неЧитается(файл, место, ошибка);
    }
    if (этоКнига(файл)) {
      return ЧтениеКниги.прочитать(файл, байты, место, лист);
    }
    if (лист != null) {
      throw new Отказ(лист.место(), "tables.no_sheets");
    }
    return ЧтениеТекста.прочитать(Источник.из(файл.toString(), байты), место);
  }

  /** Whether an entry is the table's own text, rather than the path of a file. */
  static boolean этоБлок(Скаляр запись) {
    return запись.текст().strip().contains("\n");
  }

  static boolean этоКнига(Path файл) {
    String имя = файл.toString().toLowerCase(Locale.ROOT);
    return имя.endsWith(".xlsx") || имя.endsWith(".xlsm");
  }

  /** Tries the same spellings of a path as {@code extends} does. */
  private static Path найти(Скаляр путь) {
    String текст = путь.текст().strip();
    if (путь.пуст() || текст.isEmpty() || текст.length() > ПРЕДЕЛ_ПУТИ) {
      throw new Отказ(путь.место(), "tables.bad_entry");
    }
    try {
      Path откуда = Path.of(путь.место().файл());
      return Stream.of(
              путь.дословно(),
              текст.replace('\\', '/'),
              Normalizer.normalize(текст, Normalizer.Form.NFD))
          .map(откуда::resolveSibling)
          .filter(Files::exists)
          .findFirst()
          .orElse(откуда.resolveSibling(текст));
    } catch (InvalidPathException ошибка) {
      throw new Отказ(путь.место(), "tables.bad_entry");
    }
  }
}
