package avt.web;

import com.google.common.collect.Streams;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.eclipse.jetty.http.HttpStatus;

/** The served folder. Every path that the page or a game names is held to it here. */
final class Папка {
  private static final int ПРЕДЕЛ_ГЛУБИНЫ = 5;
  private static final int ПРЕДЕЛ_ПРОСМОТРА = 5000;

  private final Path корень;

  Папка(Path корень) throws IOException {
    this.корень = корень.toRealPath();
  }

  Path корень() {
    return корень;
  }

  /** A name from the page, as a path. It is not checked yet. */
  Path путь(String имя) {
    try {
      return корень.resolve(имя);
    } catch (InvalidPathException ошибка) {
      throw вне();
    }
  }

  /** A text with the folder's own path left out. */
  String кратко(String текст) {
    return текст.replace(корень + File.separator, "");
  }

  /**
   * Where a path leads, once its links and {@code ..} are followed. Refuses a place that is outside
   * the folder or hidden, whether or not anything is there.
   */
  Path внутри(Path путь) {
    Path место = настоящий(путь).normalize();
    if (!место.startsWith(корень)
        || Streams.stream(корень.relativize(место)).anyMatch(Папка::скрыт)) {
      throw вне();
    }
    return место;
  }

  /** The same for a plain file, or a place for one, with a name that a game may use. */
  Path файл(Path путь) {
    Path место = внутри(путь);
    if (!ВидФайла.допустим(место.toString())
        || (Files.exists(место) && !Files.isRegularFile(место))) {
      throw вне();
    }
    return место;
  }

  /** The names of the files that are worth a look, sorted. Links to folders are not followed. */
  List<String> имена() throws IOException {
    var имена = new ArrayList<String>();
    Files.walkFileTree(
        корень,
        Set.of(),
        ПРЕДЕЛ_ГЛУБИНЫ,
        new SimpleFileVisitor<>() {
          private int просмотрено;

          @Override
          public FileVisitResult preVisitDirectory(Path папка, BasicFileAttributes свойства) {
            return !папка.equals(корень) && скрыт(папка)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path файл, BasicFileAttributes свойства) {
            if (ВидФайла.допустим(файл.toString())) {
              имена.add(корень.relativize(файл).toString().replace(File.separatorChar, '/'));
            }
            return ++просмотрено < ПРЕДЕЛ_ПРОСМОТРА
                ? FileVisitResult.CONTINUE
                : FileVisitResult.TERMINATE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path файл, IOException недоступен) {
            return FileVisitResult.CONTINUE;
          }
        });
    return имена.stream().sorted().toList();
  }

  private static Path настоящий(Path путь) {
    Path есть = путь;
    while (есть.getParent() != null && !Files.exists(есть, LinkOption.NOFOLLOW_LINKS)) {
      есть = есть.getParent();
    }
    try {
      int общих = есть.getNameCount();
      Path место = есть.toRealPath();
      for (int и = общих; и < путь.getNameCount(); и++) {
        // Nothing is below a missing folder, so `..` there could only hide a link.
        if (скрыт(путь.getName(и))) {
          throw вне();
        }
        место = место.resolve(путь.getName(и));
      }
      return место;
    } catch (IOException ссылкаВНикуда) {
      throw вне();
    }
  }

  private static boolean скрыт(Path путь) {
    return String.valueOf(путь.getFileName()).startsWith(".");
  }

  static ОтказСервера вне() {
    return new ОтказСервера(HttpStatus.FORBIDDEN_403, "serve.outside");
  }
}
