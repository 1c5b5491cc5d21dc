package avt.cli;

import avt.web.Сервер;
import com.google.common.primitives.Ints;
import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The workbench in the browser. */
@Command(name = "serve", sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
final class КомандаОбслуживать implements Исполнимое {
  /** A browser keeps unsaved work for each port, so the same one is tried first every time. */
  private static final int ОБЫЧНЫЙ_ПОРТ = 7437;

  @Parameters(paramLabel = "DIR", descriptionKey = "dir", arity = "0..1")
  private String папка = ".";

  @Option(names = "--port", paramLabel = "N")
  private @Nullable String порт;

  @Option(names = "--no-open")
  private boolean безБраузера;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true)
  boolean справка;

  @Override
  public int выполнить(Консоль консоль) throws IOException {
    if (!Files.isDirectory(Path.of(папка))) {
      throw new ОшибкаВызова("serve.no_folder", папка);
    }
    try (Сервер сервер = запустить(консоль.слова().язык())) {
      консоль.вывод().write(сервер.адрес() + System.lineSeparator());
      консоль.вывод().flush();
      консоль.сообщить(безБраузера || !открыть(сервер.адрес()) ? "serve.open_it" : "serve.opened");
      консоль.ошибки().flush();
      сервер.дождаться();
    } catch (InterruptedException прервано) {
      Thread.currentThread().interrupt();
    }
    return Выход.ОТВЕТ;
  }

  private Сервер запустить(Locale язык) throws IOException {
    Integer номер = порт == null ? Integer.valueOf(ОБЫЧНЫЙ_ПОРТ) : Ints.tryParse(порт.strip());
    if (номер == null || номер < 0 || номер > 65_535) {
      throw new ОшибкаВызова("serve.port", String.valueOf(порт));
    }
    try {
      return new Сервер(Path.of(папка), номер, язык);
    } catch (IOException сбой) {
      if (!(сбой.getCause() instanceof BindException)) {
        throw сбой;
      }
      if (порт != null) {
        throw new ОшибкаВызова("serve.port_taken", номер);
      }
      return new Сервер(Path.of(папка), 0, язык);
    }
  }

  private static boolean открыть(URI адрес) {
    try {
      Desktop.getDesktop().browse(адрес);
      return true;
    } catch (IOException | UnsupportedOperationException | AWTError | LinkageError нетБраузера) {
      return false;
    }
  }
}
