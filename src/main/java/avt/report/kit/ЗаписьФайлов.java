package avt.report.kit;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Writes UTF-8 files whole or not at all. Every file that avt writes goes through here.
 *
 * <pre>{@code
 * try (var запись = ЗаписьФайлов.кроме(модель.файлы())) {
 *   запись.добавить(путь, вывод -> вывод.write(текст));
 *   запись.завершить();
 * }
 * }</pre>
 *
 * <p>Each file is drafted beside its place and synced to the disk. Only {@link #завершить} renames
 * the drafts. Closing before that, or Ctrl-C, removes them and the folders made for them; Ctrl-C
 * during the renames waits for the last one. If the system refuses a rename, the files before it
 * are new and the rest are as they were. For use by one thread.
 */
public final class ЗаписьФайлов implements AutoCloseable {
  /** What a file holds. */
  @FunctionalInterface
  public interface Содержание {
    /** Writes the text, and leaves the writer open. */
    void написать(Writer вывод) throws IOException;
  }

  private final List<Path> входы;
  private final boolean заменять;
  private final Map<Path, Path> черновики = new LinkedHashMap<>();

  /** The drafts and the new folders, latest first. */
  private final Deque<Path> созданное = new ArrayDeque<>();

  private final Thread уборщик = new Thread(this::убрать);
  private boolean закрыта;

  private ЗаписьФайлов(List<Path> входы, boolean заменять) {
    this.входы = List.copyOf(входы);
    this.заменять = заменять;
    try {
      Runtime.getRuntime().addShutdownHook(уборщик);
    } catch (IllegalStateException ужеВыходим) {
      закрыта = true;
    }
  }

  /** Replaces earlier files, but never one of these inputs, under any name or link. */
  public static ЗаписьФайлов кроме(List<Path> входы) {
    return new ЗаписьФайлов(входы, true);
  }

  /** Replaces nothing. */
  public static ЗаписьФайлов толькоНовых() {
    return new ЗаписьФайлов(List.of(), false);
  }

  /**
   * Refuses a path as {@link #добавить} would, so that a long run can fail before it starts.
   * Returns where the file would really go.
   */
  public Path проверить(Path файл) throws ОшибкаЗаписи {
    try {
      return место(файл);
    } catch (IOException сбой) {
      throw ОшибкаЗаписи.из(файл, сбой);
    }
  }

  /** Drafts a file, making its folders. A symbolic link is written through, and stays a link. */
  public void добавить(Path файл, Содержание содержание) throws ОшибкаЗаписи {
    boolean готов = false;
    try {
      try (var канал = начать(файл)) {
        var вывод =
            new BufferedWriter(
                new OutputStreamWriter(Channels.newOutputStream(канал), StandardCharsets.UTF_8));
        содержание.написать(вывод);
        вывод.flush();
        канал.force(true);
      }
      готов = true;
    } catch (IOException сбой) {
      throw ОшибкаЗаписи.из(файл, сбой);
    } finally {
      if (!готов) {
        убрать();
      }
    }
  }

  /** Puts every draft in its place. Refused once any draft has failed. */
  public synchronized void завершить() throws ОшибкаЗаписи {
    for (var пара : черновики.entrySet()) {
      try {
        нужнаОткрытая(пара.getKey());
        if (заменять) {
          Files.move(пара.getValue(), пара.getKey(), StandardCopyOption.ATOMIC_MOVE);
        } else {
          // ATOMIC_MOVE would replace a file that has appeared meanwhile.
          Files.move(пара.getValue(), пара.getKey());
        }
      } catch (IOException сбой) {
        throw ОшибкаЗаписи.из(пара.getKey(), сбой);
      }
    }
    черновики.clear();
    созданное.clear();
  }

  @Override
  public void close() {
    убрать();
    try {
      Runtime.getRuntime().removeShutdownHook(уборщик);
    } catch (IllegalStateException ужеВыходим) {
      // The hook is running, and finds nothing left to remove.
    }
  }

  private synchronized FileChannel начать(Path файл) throws IOException {
    нужнаОткрытая(файл);
    Path место = место(файл);
    создатьПапку(место.resolveSibling(".").normalize());
    Path черновик = место.resolveSibling(".avt-" + UUID.randomUUID() + ".tmp");
    созданное.push(Files.createFile(черновик));
    черновики.put(место, черновик);
    var права = Files.getFileAttributeView(место, PosixFileAttributeView.class);
    if (права != null && Files.exists(место)) {
      Files.setPosixFilePermissions(черновик, права.readAttributes().permissions());
    }
    return FileChannel.open(черновик, StandardOpenOption.WRITE);
  }

  private void нужнаОткрытая(Path файл) throws ОшибкаЗаписи {
    if (закрыта) {
      throw new ОшибкаЗаписи("report.write.stopped", файл, "");
    }
  }

  /** Where the file really goes, if it may. */
  private Path место(Path файл) throws IOException {
    if (!заменять && Files.exists(файл, LinkOption.NOFOLLOW_LINKS)) {
      throw new ОшибкаЗаписи("report.write.exists", файл, "");
    }
    Path место = безСсылок(файл.toAbsolutePath(), файл);
    if (Files.exists(место)) {
      if (!заменять) {
        throw new ОшибкаЗаписи("report.write.exists", файл, "");
      }
      if (!Files.isRegularFile(место)) {
        throw new ОшибкаЗаписи("report.write.special", файл, "");
      }
      for (Path вход : входы) {
        if (Files.exists(вход) && Files.isSameFile(вход, место)) {
          throw new ОшибкаЗаписи("report.write.input", файл, вход);
        }
      }
      if (!Files.isWritable(место)) {
        throw new ОшибкаЗаписи("report.write.denied", файл, "");
      }
    }
    if (черновики.containsKey(место)) {
      throw new ОшибкаЗаписи("report.write.twice", файл, "");
    }
    return место;
  }

  private static Path безСсылок(Path путь, Path файл) throws IOException {
    Path папка = путь.getParent();
    if (папка == null || Files.exists(путь)) {
      return путь.toRealPath();
    }
    if (Files.isSymbolicLink(путь)) {
      throw new ОшибкаЗаписи("report.write.special", файл, "");
    }
    if (Files.exists(папка) && !Files.isDirectory(папка)) {
      throw new ОшибкаЗаписи("report.write.folder", файл, папка);
    }
    // After a missing folder, `..` can lead back to something that exists.
    Path место = безСсылок(папка, файл).resolve(путь.getFileName()).normalize();
    return Files.exists(место) ? место.toRealPath() : место;
  }

  private void создатьПапку(Path папка) throws IOException {
    Path выше = папка.getParent();
    if (выше != null && !Files.isDirectory(папка)) {
      создатьПапку(выше);
      созданное.push(Files.createDirectory(папка));
    }
  }

  private synchronized void убрать() {
    закрыта = true;
    while (!созданное.isEmpty()) {
      try {
        Files.deleteIfExists(созданное.pop());
      } catch (IOException занято) {
        // A folder that something else has been put in stays.
      }
    }
  }
}
