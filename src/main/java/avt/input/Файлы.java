package avt.input;

import avt.document.Документ;
import avt.document.ДоступКФайлам;
import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Подсказка;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.ВидМеханики;
import avt.reading.Написание;
import avt.reading.СборщикОшибок;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Opens the files of one load: checks each one's {@code format}, follows {@code game} and {@code
 * extends}.
 */
final class Файлы {
  private static final int ФОРМАТ = 1;
  private static final int ПРЕДЕЛ_ЦЕПОЧКИ = 32;
  private static final int ПРЕДЕЛ_ПУТИ = 4096;

  private final List<Path> прочитанные = new ArrayList<>();
  private final List<Path> настоящие = new ArrayList<>();

  private final СборщикОшибок ошибки;
  private final List<ВидМеханики> механики;

  private final ДоступКФайлам доступ;

  Файлы(ДоступКФайлам доступ, СборщикОшибок ошибки, List<ВидМеханики> механики) {
    this.доступ = доступ;
    this.механики = механики;
    this.ошибки = ошибки;
  }

  List<Path> прочитанные() {
    return прочитанные;
  }

  /** Opens a file that names no others, and counts it as read. */
  InputStream таблица(Path файл) throws IOException {
    InputStream байты = доступ.открыть(файл);
    прочитанные.add(файл);
    return байты;
  }

  /** Each file names at most one other, so meeting a file again is a cycle. */
  Карта открыть(Path файл, Место откуда) {
    Узел корень = Документ.прочитать(доступ, файл, откуда, ошибки::добавить);
    прочитанные.add(файл);
    Path настоящий = настоящий(файл);
    if (настоящие.contains(настоящий)) {
      throw new Отказ(
          откуда,
          "input.file_cycle",
          прочитанные.stream()
              .skip(настоящие.indexOf(настоящий))
              .map(Path::toString)
              .collect(Collectors.joining(" -> ")));
    }
    настоящие.add(настоящий);
    if (настоящие.size() > ПРЕДЕЛ_ЦЕПОЧКИ) {
      throw new Отказ(откуда, "input.file_chain", ПРЕДЕЛ_ЦЕПОЧКИ);
    }
    if (!(корень instanceof Карта карта)) {
      throw new Отказ(корень.место(), "input.not_a_game");
    }
    return проверитьФормат(Написание.ключиФайла(карта));
  }

  /** The whole game of a document: what it holds or names, with its bases merged in. */
  Карта игра(Карта карта, Path файл) {
    Узел игра = карта.найти("game").orElse(null);
    if (игра != null) {
      return игра instanceof Карта своя
          ? сОсновой(проверитьФормат(своя), файл)
          : поСсылке(игра, файл);
    }
    return сОсновой(карта, файл);
  }

  private Карта сОсновой(Карта написанная, Path файл) {
    Карта карта = написанная;
    for (ВидМеханики механика : механики) {
      карта = механика.строчными(карта);
    }
    Узел основа = карта.найти("extends").orElse(null);
    if (основа == null) {
      return карта;
    }
    Карта прежняя = поСсылке(основа, файл);
    Написание.сверитьСОсновой(карта, прежняя);
    return карта.поверх(прежняя);
  }

  private Карта поСсылке(Узел ссылка, Path откуда) {
    if (!(ссылка instanceof Скаляр путь) || путь.пуст() || путь.текст().isBlank()) {
      throw new Отказ(ссылка.место(), "input.bad_path");
    }
    try {
      Path файл = найти(путь, откуда);
      return игра(открыть(файл, ссылка.место()), файл);
    } catch (InvalidPathException ошибка) {
      throw new Отказ(ссылка.место(), "input.bad_path");
    }
  }

  /**
   * The disk may hold the name with its own spaces or decomposed letters; Windows writes
   * backslashes.
   */
  private static Path найти(Скаляр путь, Path откуда) {
    String текст = путь.текст();
    if (текст.length() > ПРЕДЕЛ_ПУТИ) {
      throw new Отказ(путь.место(), "input.bad_path");
    }
    return Stream.of(
            путь.дословно(),
            текст,
            текст.replace('\\', '/'),
            Normalizer.normalize(текст, Normalizer.Form.NFD))
        .map(откуда::resolveSibling)
        .filter(Files::exists)
        .findFirst()
        .orElse(откуда.resolveSibling(текст));
  }

  private static Path настоящий(Path файл) {
    try {
      return файл.toRealPath();
    } catch (IOException каналБезИмени) {
      return файл.toAbsolutePath();
    }
  }

  private static Карта проверитьФормат(Карта карта) {
    Узел формат = карта.найти("format").orElse(null);
    if (формат != null && !формат.скаляр().текст().matches(ФОРМАТ + "(\\.0)?")) {
      throw new Отказ(
          формат.место(), "input.format", Подсказка.цитата(формат.скаляр().текст()), ФОРМАТ);
    }
    return карта;
  }
}
