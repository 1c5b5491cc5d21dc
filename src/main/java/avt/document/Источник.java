package avt.document;

import avt.message.ВнешниеСообщения;
import avt.message.Место;
import avt.message.Отказ;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The text of a file, with composed letters and {@code \n} for every line end. Turns offsets into
 * places.
 */
public final class Источник {
  private final String файл;
  private final String текст;
  private final int[] начала;

  /** Each line is cut out once, so that the many places on a long line share it. */
  private final Map<Integer, String> строки = new ConcurrentHashMap<>();

  public Источник(String файл, String исходный) {
    this.файл = файл;
    текст =
        Типографика.составить(исходный.startsWith("\uFEFF") ? исходный.substring(1) : исходный)
            .replace("\r\n", "\n")
            .replace('\r', '\n');
    int число = 1;
    for (int и = текст.indexOf('\n'); и >= 0; и = текст.indexOf('\n', и + 1)) {
      число++;
    }
    начала = new int[число];
    for (int и = 1; и < число; и++) {
      начала[и] = текст.indexOf('\n', начала[и - 1]) + 1;
    }
  }

  /** Decodes UTF-8, UTF-16 or Windows-1251; refuses anything else. */
  public static Источник из(String файл, byte[] байты) {
    return Кодировка.прочитать(файл, байты);
  }

  /** Reads a file of at most some size; {@code откуда} is the place to blame if it cannot. */
  public static Источник прочитать(ДоступКФайлам доступ, Path файл, Место откуда, int мегабайт) {
    try (var поток = доступ.открыть(файл)) {
      byte[] байты = поток.readNBytes(мегабайт << 20);
      if (поток.read() >= 0) {
        throw new Отказ(откуда, "document.too_big", файл.toString(), мегабайт);
      }
      return из(файл.toString(), байты);
    } catch (IOException ошибка) {
      throw неЧитается(файл, откуда, ошибка);
    }
  }

  /** Says, at the place that named the file, why it could not be read. */
  public static Отказ неЧитается(Path файл, Место откуда, IOException ошибка) {
    if (ошибка instanceof AccessDeniedException запрет && запрет.getReason() != null) {
      return new Отказ(откуда, "document.unreadable", файл.toString(), запрет.getReason());
    }
    if (Files.isDirectory(файл)) {
      return new Отказ(откуда, "document.folder", файл.toString());
    }
    if (ошибка instanceof NoSuchFileException) {
      return new Отказ(откуда, "document.missing", файл.toString());
    }
    if (ошибка instanceof AccessDeniedException) {
      return new Отказ(откуда, "document.denied", файл.toString());
    }
    return new Отказ(
        откуда,
        "document.unreadable",
        файл.toString(),
        ВнешниеСообщения.системы(String.valueOf(ошибка.getMessage())));
  }

  public String текст() {
    return текст;
  }

  /** The place of the character at an offset, which is clamped to the text. */
  public Место место(int смещение) {
    int где = Math.max(0, Math.min(смещение, текст.length()));
    int найдено = Arrays.binarySearch(начала, где);
    int номер = найдено >= 0 ? найдено : -найдено - 2;
    String строка = строки.get(номер);
    if (строка == null) {
      строка =
          текст.substring(
              начала[номер], номер + 1 < начала.length ? начала[номер + 1] - 1 : текст.length());
      строки.put(номер, строка);
    }
    return new Место(файл, номер + 1, где - начала[номер] + 1, строка);
  }
}
