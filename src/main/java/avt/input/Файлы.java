package avt.input;

import avt.document.Документ;
import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Подсказка;
import avt.message.Место;
import avt.message.Отказ;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Opens the files of one load: checks each one's {@code format}, follows {@code game} and {@code
 * extends}.
 */
final class Файлы {
  private static final int ФОРМАТ = 1;
  private static final int ПРЕДЕЛ_ЦЕПОЧКИ = 32;

  private final List<Path> прочитанные = new ArrayList<>();
  private final List<Path> настоящие = new ArrayList<>();

  List<Path> прочитанные() {
    return прочитанные;
  }

  /** Each file names at most one other, so meeting a file again is a cycle. */
  Карта открыть(Path файл, Место откуда) {
    Узел корень = Документ.прочитать(файл, откуда);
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
    return проверитьФормат(карта);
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

  private Карта сОсновой(Карта карта, Path файл) {
    Узел основа = карта.найти("extends").orElse(null);
    return основа == null ? карта : карта.поверх(поСсылке(основа, файл));
  }

  private Карта поСсылке(Узел ссылка, Path откуда) {
    if (!(ссылка instanceof Скаляр путь) || путь.пуст() || путь.текст().isBlank()) {
      throw new Отказ(ссылка.место(), "input.bad_path");
    }
    try {
      Path файл = откуда.resolveSibling(путь.текст());
      return игра(открыть(файл, ссылка.место()), файл);
    } catch (InvalidPathException ошибка) {
      throw new Отказ(ссылка.место(), "input.bad_path");
    }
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
    if (формат != null && !формат.скаляр().текст().equals(String.valueOf(ФОРМАТ))) {
      throw new Отказ(
          формат.место(), "input.format", Подсказка.цитата(формат.скаляр().текст()), ФОРМАТ);
    }
    return карта;
  }
}
