package avt.cli;

import avt.report.kit.ЗаписьФайлов;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Starts a new game: a small game and study, and the schemas that they point to. */
@Command(name = "init", sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
final class КомандаНачать implements Исполнимое {
  private static final List<String> ЗАГОТОВКИ =
      List.of("game.yaml", "study.yaml", "game.schema.json", "study.schema.json");

  @Parameters(paramLabel = "DIR", descriptionKey = "dir")
  private String папка = "";

  @Option(
      names = {"-h", "--help"},
      usageHelp = true)
  boolean справка;

  @Override
  public int выполнить(Консоль консоль) throws IOException {
    try (var запись = ЗаписьФайлов.толькоНовых()) {
      for (String имя : ЗАГОТОВКИ) {
        запись.добавить(
            Path.of(папка, имя), вывод -> вывод.write(заготовка(имя, консоль.слова().язык())));
      }
      запись.завершить();
    }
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

  private static String заготовка(String имя, Locale язык) throws IOException {
    String перевод = "/avt/init/" + язык.getLanguage() + "/" + имя;
    String путь = КомандаНачать.class.getResource(перевод) == null ? "/avt/init/" + имя : перевод;
    try (var поток = Objects.requireNonNull(КомандаНачать.class.getResourceAsStream(путь), имя)) {
      return new String(поток.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
