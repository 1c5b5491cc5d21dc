package avt.report.kit;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** A file that was refused, or could not be written. */
public final class ОшибкаЗаписи extends IOException {
  private static final String СБОЙ = "report.write.failed";
  private final String ключ;
  private final Path файл;
  private final Object подробность;

  ОшибкаЗаписи(String ключ, Path файл, Object подробность) {
    super(ключ + ": " + файл);
    this.ключ = ключ;
    this.файл = файл;
    this.подробность = подробность;
  }

  static ОшибкаЗаписи из(Path файл, IOException сбой) {
    if (сбой instanceof ОшибкаЗаписи готовая) {
      return готовая;
    }
    String ключ =
        сбой instanceof AccessDeniedException
            ? "report.write.denied"
            : сбой instanceof FileAlreadyExistsException ? "report.write.exists" : СБОЙ;
    String причина =
        сбой instanceof FileSystemException системный ? системный.getReason() : сбой.getMessage();
    var ошибка =
        new ОшибкаЗаписи(ключ, файл, причина == null ? сбой.getClass().getSimpleName() : причина);
    ошибка.initCause(сбой);
    return ошибка;
  }

  /** Whether the path is at fault, and not the disk. */
  public boolean плохойПуть() {
    return !ключ.equals(СБОЙ);
  }

  /** The cause and the advice, ready for a terminal. */
  public String текст(Слова слова) {
    return new ТекстОшибок(слова)
        .ошибка(
            слова.текст(
                ключ,
                файл.toString(),
                плохойПуть() ? подробность.toString() : слова.причинаСбоя(подробность.toString())),
            слова.текст(ключ + ".advice"));
  }
}
