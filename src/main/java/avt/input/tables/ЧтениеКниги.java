package avt.input.tables;

import avt.document.Скаляр;
import avt.document.Типографика;
import avt.formula.Подсказка;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.Написание;
import com.google.common.io.ByteStreams;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads one sheet of an XLSX workbook. A cell's place is as in {@code book.xlsx:Sheet!B3}. */
final class ЧтениеКниги {
  private static final int ПРЕДЕЛ_МЕГАБАЙТ = 32;

  private ЧтениеКниги() {}

  static СеткаКлеток прочитать(Path файл, byte[] содержимое, Место откуда, @Nullable Скаляр имя) {
    var байты = new ByteArrayInputStream(содержимое);
    try {
      проверитьРазмер(файл, содержимое, откуда);
      try (var книга = new ReadableWorkbook(байты, new ReadingOptions(true, false))) {
        Sheet лист = имя == null ? единственный(книга, откуда) : названный(книга, имя);
        return сетка(лист, файл + ":" + лист.getName() + "!", откуда);
      }
    } catch (Отказ отказ) {
      throw отказ;
    } catch (IOException | RuntimeException | OutOfMemoryError ошибка) {
      // The library checks little: a broken index of a string or a column makes it fill the heap.
      throw new Отказ(откуда, "tables.bad_workbook", файл.toString());
    }
  }

  /** The library sets no limit, and the sizes that an archive declares may be false. */
  private static void проверитьРазмер(Path файл, byte[] содержимое, Место откуда)
      throws IOException {
    long остаток = ПРЕДЕЛ_МЕГАБАЙТ << 20;
    try (var архив =
        ZipFile.builder()
            .setSeekableByteChannel(new SeekableInMemoryByteChannel(содержимое))
            .get()) {
      for (var часть : Collections.list(архив.getEntries())) {
        // A workbook has no other kind, and some need libraries that are not in the jar.
        if (часть.getMethod() != ZipEntry.STORED && часть.getMethod() != ZipEntry.DEFLATED) {
          throw new ZipException("compression method " + часть.getMethod());
        }
        try (var поток = архив.getInputStream(часть)) {
          остаток -= ByteStreams.exhaust(ByteStreams.limit(поток, остаток + 1));
        }
        if (остаток < 0) {
          throw new Отказ(откуда, "tables.unpacks_too_big", файл.toString(), ПРЕДЕЛ_МЕГАБАЙТ);
        }
      }
    }
  }

  private static Sheet названный(ReadableWorkbook книга, Скаляр имя) {
    var листы = new LinkedHashMap<String, Sheet>();
    книга.getSheets().forEach(лист -> листы.put(Типографика.просто(лист.getName()).strip(), лист));
    String своё = Написание.среди(имя.текст().strip(), листы.keySet());
    return Подсказка.найти(листы, своё, имя.место(), "tables.unknown_sheet");
  }

  /** Hidden and empty sheets do not count. */
  private static Sheet единственный(ReadableWorkbook книга, Место откуда) throws IOException {
    var листы = new LinkedHashMap<String, Sheet>();
    for (Sheet лист : книга.getSheets().toList()) {
      if (лист.getVisibility() == SheetVisibility.VISIBLE) {
        try (var ряды = лист.openStream()) {
          if (ряды.anyMatch(ряд -> ряд.getFirstNonEmptyCell().isPresent())) {
            листы.put(лист.getName(), лист);
          }
        }
      }
    }
    if (листы.size() > 1) {
      throw new Отказ(откуда, "tables.which_sheet", листы.keySet().stream().limit(20).toList());
    }
    return листы.values().stream().findFirst().orElse(книга.getFirstSheet());
  }

  private static СеткаКлеток сетка(Sheet лист, String адрес, Место откуда) throws IOException {
    var сетка = new СеткаКлеток(откуда);
    try (var ряды = лист.openStream()) {
      ряды.forEach(ряд -> сетка.добавить(ряд(ряд, адрес)));
    }
    return сетка.безЗаглавия();
  }

  private static СеткаКлеток.Ряд ряд(Row ряд, String адрес) {
    var клетки = new TreeMap<Integer, Клетка>();
    for (Cell ячейка : ряд) {
      if (ячейка != null) {
        Место место = Место.целиком(адрес + ячейка.getAddress());
        клетки.put(ячейка.getColumnIndex(), ЯчейкаКниги.прочитать(ячейка, место));
      }
    }
    return new СеткаКлеток.Ряд(ряд.getRowNum(), 0, клетки);
  }
}
