package avt.cli;

import avt.report.library.ГотоваяИгра;
import com.google.common.base.Strings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Starts a new game: a small game and study, or those of the library, and the schemas that they
 * point to.
 */
@Command(name = "init", sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
final class КомандаНачать implements Исполнимое {
  @Parameters(paramLabel = "DIR", descriptionKey = "dir", arity = "0..1")
  private @Nullable String папка;

  @Option(names = "--game", paramLabel = "NAME", descriptionKey = "library")
  private @Nullable String имяИгры;

  @Option(names = "--list")
  private boolean перечислить;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true)
  boolean справка;

  @Override
  public int выполнить(Консоль консоль) throws IOException {
    String язык = консоль.слова().язык().getLanguage();
    if (перечислить) {
      for (ГотоваяИгра игра : ГотоваяИгра.все()) {
        консоль
            .вывод()
            .write(
                Strings.padEnd(игра.имя(), 21, ' ')
                    + " "
                    + игра.описания().getOrDefault(язык, "")
                    + System.lineSeparator());
      }
      return Выход.ОТВЕТ;
    }
    if (папка == null) {
      throw new ОшибкаВызова("cli.init.no_dir");
    }
    return записать(
        папка,
        имяИгры == null ? ГотоваяИгра.заготовка(консоль.слова().язык()) : найти(имяИгры),
        консоль);
  }

  private static ГотоваяИгра найти(String имя) throws IOException {
    List<ГотоваяИгра> все = ГотоваяИгра.все();
    return все.stream()
        .filter(игра -> игра.имя().equalsIgnoreCase(имя))
        .findFirst()
        .orElseThrow(
            () ->
                new ОшибкаВызова(
                    "cli.init.no_game", имя, все.stream().map(ГотоваяИгра::имя).toList()));
  }

  private static int записать(String папка, ГотоваяИгра игра, Консоль консоль) throws IOException {
    игра.записать(Path.of(папка));
    String исследование = Path.of(папка, "study.yaml").toString();
    var слова = консоль.слова();
    консоль
        .вывод()
        .write(
            слова.строки(
                слова.текст("cli.init.done", папка),
                слова.текст(
                    "cli.init.next",
                    исследование.contains(" ") ? '"' + исследование + '"' : исследование)));
    return Выход.ОТВЕТ;
  }
}
