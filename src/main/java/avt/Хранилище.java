package avt;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * Gives a model the bytes of its files: games, studies, tables, saves and plans. With one, a
 * program can check text that is not saved yet, or keep a game from reading outside a folder.
 */
@FunctionalInterface
public interface Хранилище {
  /**
   * Opens a file by the path that a document or the caller named. The reason of an {@link
   * java.nio.file.AccessDeniedException} is shown at the place that named the file.
   */
  InputStream открыть(Path файл) throws IOException;
}
