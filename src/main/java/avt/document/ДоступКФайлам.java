package avt.document;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where the files of a load come from. */
@FunctionalInterface
public interface ДоступКФайлам {
  /** The file system, whole. */
  ДоступКФайлам ДИСК = Files::newInputStream;

  InputStream открыть(Path файл) throws IOException;
}
