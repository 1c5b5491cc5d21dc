package avt.cli;

import avt.report.kit.Слова;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The program: reads the command line, runs one command, and turns any failure into a message. */
@Command(
    name = "avt",
    synopsisSubcommandLabel = "COMMAND",
    sortOptions = false,
    usageHelpWidth = 100,
    subcommands = {
      КомандаСравнить.class,
      КомандаПлан.class,
      КомандаОптимизировать.class,
      КомандаБаланс.class,
      КомандаПодобрать.class,
      КомандаВарьировать.class,
      КомандаПовторить.class,
      КомандаСимулировать.class,
      КомандаПроверить.class,
      КомандаНачать.class,
      КомандаОбслуживать.class
    })
public final class Запуск {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true)
  private boolean справка;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true)
  private boolean версия;

  @Option(
      names = ВыборЯзыка.ФЛАГ,
      paramLabel = "en|ru",
      scope = CommandLine.ScopeType.INHERIT,
      order = 98)
  private String язык = "en";

  private Запуск() {}

  public static void main(String[] аргументы) {
    System.exit(
        выполнить(
            ВыборЯзыка.системный(),
            поток(FileDescriptor.out),
            поток(FileDescriptor.err),
            аргументы));
  }

  /**
   * Runs a command line and returns its exit code. Results and errors go to their own writers, in
   * English unless the line has {@code --lang}.
   */
  public static int выполнить(Writer вывод, Writer ошибки, String... аргументы) {
    return выполнить(Locale.ENGLISH, вывод, ошибки, аргументы);
  }

  private static int выполнить(
      Locale поУмолчанию, Writer вывод, Writer ошибки, String... аргументы) {
    var слова = new Слова(ВыборЯзыка.поФлагу(аргументы).orElse(поУмолчанию));
    var консоль = new Консоль(вывод, new PrintWriter(ошибки), слова);
    try {
      int код = new Запуск().исполнить(консоль, аргументы);
      вывод.flush();
      return код;
    } catch (IOException | RuntimeException | Error сбой) {
      return Сбои.сообщить(сбой, консоль);
    } finally {
      консоль.ошибки().flush();
    }
  }

  private int исполнить(Консоль консоль, String... аргументы) throws IOException {
    var корень = new CommandLine(this).setExpandAtFiles(false);
    var команды = корень.parseArgs(аргументы).asCommandLineList();
    var выбранная = команды.get(команды.size() - 1);
    if (ВыборЯзыка.поИмени(язык).isEmpty()) {
      throw new ОшибкаВызова("cli.lang", язык);
    }
    if (справка || выбранная.isUsageHelpRequested()) {
      консоль.вывод().write(Справка.текст(корень, выбранная, консоль.слова().язык()));
      return Выход.ОТВЕТ;
    }
    if (версия) {
      String номер = Запуск.class.getPackage().getImplementationVersion();
      консоль
          .вывод()
          .write("avt " + (номер == null ? консоль.слова().текст("cli.unpackaged") : номер) + "\n");
      return Выход.ОТВЕТ;
    }
    if (выбранная.getCommand() instanceof Исполнимое команда) {
      проверитьКодировку(аргументы);
      return команда.выполнить(консоль);
    }
    консоль.ошибки().write(Справка.текст(корень, корень, консоль.слова().язык()));
    return Выход.ПЛОХОЙ_ВВОД;
  }

  /** Under a locale that lacks their letters, Java has garbled the names before we see them. */
  private static void проверитьКодировку(String... аргументы) {
    String кодировка = System.getProperty("sun.jnu.encoding", "UTF-8");
    if (!кодировка.equals("UTF-8")
        && (String.join("", аргументы) + System.getProperty("user.dir")).contains("\uFFFD")) {
      throw new ОшибкаВызова("cli.locale", кодировка);
    }
  }

  private static Writer поток(FileDescriptor куда) {
    return new BufferedWriter(
        new OutputStreamWriter(new FileOutputStream(куда), StandardCharsets.UTF_8));
  }
}
