package avt.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import avt.report.kit.ЗаписьФайлов;
import avt.Исходник;
import avt.ОшибкаВвода;
import avt.Сохранение;
import com.google.common.base.Suppliers;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.eclipse.jetty.http.HttpStatus;

/**
 * A game, a study or a table, as it was on disk when it was read.
 *
 * @param версия a hash of its bytes
 * @param сМеткой whether it was anything but plain UTF-8; Excel then needs a byte order mark
 * @param конецСтроки its own line end
 */
record ФайлПапки(
    String имя, ВидФайла вид, String текст, String версия, boolean сМеткой, String конецСтроки) {
  private static final int ПРЕДЕЛ_МЕГАБАЙТ = 8;

  static ФайлПапки прочитать(Папка папка, String имя) throws IOException {
    Path место = папка.файл(папка.путь(имя));
    byte[] байты;
    try (var поток = Files.newInputStream(место)) {
      байты = поток.readNBytes(ПРЕДЕЛ_МЕГАБАЙТ << 20);
      if (поток.read() >= 0) {
        throw new ОтказСервера(
            HttpStatus.PAYLOAD_TOO_LARGE_413, "document.too_big", имя, ПРЕДЕЛ_МЕГАБАЙТ);
      }
    } catch (NoSuchFileException нет) {
      throw new ОтказСервера(HttpStatus.NOT_FOUND_404, "serve.missing", имя);
    }
    Supplier<String> содержимое = Suppliers.memoize(() -> Исходник.текст(имя, байты));
    ВидФайла вид = ВидФайла.определить(место.toString(), содержимое).orElseThrow(Папка::вне);
    if (имя.endsWith(".json") && Сохранение.лежитВ(место)) {
      throw Папка.вне();
    }
    String наугад = new String(байты, UTF_8);
    return new ФайлПапки(
        имя,
        вид,
        вид == ВидФайла.КНИГА ? "" : содержимое.get(),
        хеш(байты),
        наугад.startsWith("\uFEFF") || наугад.contains("\uFFFD") || наугад.contains("\0"),
        наугад.contains("\r") ? "\r\n" : "\n");
  }

  /** The kind of each file that can be shown. A table is known by its name, and is not read. */
  static Map<String, ВидФайла> перечень(Папка папка) throws IOException {
    var виды = new LinkedHashMap<String, ВидФайла>();
    for (String имя : папка.имена()) {
      try {
        ВидФайла поИмени =
            ВидФайла.определить(папка.файл(папка.путь(имя)).toString(), () -> "")
                .orElseThrow(Папка::вне);
        виды.put(имя, поИмени.загружается() ? прочитать(папка, имя).вид : поИмени);
      } catch (IOException | ОтказСервера | ОшибкаВвода чужой) {
        // Any other file is left out.
      }
    }
    return виды;
  }

  /**
   * Replaces a file in one move, unless it has changed since it was read. With no version, writes a
   * new file. Returns the version that it wrote.
   */
  static synchronized String записать(Папка папка, String имя, String текст, String версия)
      throws IOException {
    Path место = папка.файл(папка.путь(имя));
    if (ВидФайла.определить(место.toString(), () -> текст)
        .filter(вид -> вид != ВидФайла.КНИГА)
        .isEmpty()) {
      throw new ОтказСервера(HttpStatus.FORBIDDEN_403, "serve.not_a_game", имя);
    }
    String запись = версия.isEmpty() ? текст : неизменный(папка, имя, версия).поСвоему(текст);
    byte[] байты = запись.getBytes(UTF_8);
    if (байты.length > ПРЕДЕЛ_МЕГАБАЙТ << 20) {
      throw new ОтказСервера(
          HttpStatus.PAYLOAD_TOO_LARGE_413, "document.too_big", имя, ПРЕДЕЛ_МЕГАБАЙТ);
    }
    try (var файлы =
        версия.isEmpty() ? ЗаписьФайлов.толькоНовых() : ЗаписьФайлов.кроме(List.of())) {
      файлы.добавить(место, вывод -> вывод.write(запись));
      if (!версия.isEmpty()) {
        // Writing the draft took time.
        неизменный(папка, имя, версия);
      }
      файлы.завершить();
    }
    return хеш(байты);
  }

  private static String хеш(byte[] байты) {
    return Hashing.sha256().hashBytes(байты).toString();
  }

  private static ФайлПапки неизменный(Папка папка, String имя, String версия) throws IOException {
    ФайлПапки файл = Files.exists(папка.путь(имя)) ? прочитать(папка, имя) : null;
    if (файл == null || !файл.версия.equals(версия)) {
      throw new ОтказСервера(HttpStatus.CONFLICT_409, "serve.changed", имя);
    }
    return файл;
  }

  private String поСвоему(String новый) {
    return (сМеткой ? "\uFEFF" : "") + новый.replace("\n", конецСтроки);
  }
}
