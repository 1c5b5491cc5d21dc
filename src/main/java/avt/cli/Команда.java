package avt.cli;

import avt.report.Отчёт;
import avt.Модель;
import avt.Наблюдатель;
import com.google.common.primitives.Longs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A command that reads a game or a study and reports on it. Holds the flags that all share. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class Команда implements Исполнимое {
  @Option(names = "--set", paramLabel = "NAME=VALUE", order = 50)
  private List<String> замены = new ArrayList<>();

  @Option(names = "--load", paramLabel = "FILE", order = 49)
  private @Nullable String сохранение;

  @Option(names = "--format", paramLabel = "text|json", order = 51)
  private String формат = "text";

  @Option(names = "--start", paramLabel = "WHEN", order = 52)
  private @Nullable String началоЧасов;

  @Option(names = "--seed", paramLabel = "N", order = 53)
  private @Nullable String зерно;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      order = 99)
  boolean справка;

  private Наблюдатель наблюдатель = (доля, что) -> {};

  /** The game or study, as the user typed it. */
  abstract String файл();

  /** The title of a page whose game has none. */
  final String имяФайла() {
    return String.valueOf(Path.of(файл()).getFileName());
  }

  /** The value of a flag that counts from 1. */
  static OptionalInt номер(String флаг, @Nullable String значение) {
    if (значение == null) {
      return OptionalInt.empty();
    }
    if (!значение.matches("0*[1-9][0-9]{0,8}")) {
      throw new ОшибкаВызова("cli.number", флаг, значение);
    }
    return OptionalInt.of(Integer.parseInt(значение));
  }

  /** Does the work and returns the exit code. */
  abstract int ответить(Модель модель, Отчёт отчёт, Консоль консоль) throws IOException;

  @Override
  public final int выполнить(Консоль консоль) throws IOException {
    try (var полоса = ПолосаПрогресса.запустить(консоль)) {
      return выполнить(полоса.консоль(), полоса);
    }
  }

  private int выполнить(Консоль консоль, ПолосаПрогресса полоса) throws IOException {
    var отчёт =
        switch (формат.toLowerCase(Locale.ROOT)) {
          case "text" -> Отчёт.текстом(консоль.слова(), консоль.вывод());
          case "json" -> Отчёт.данными(консоль.слова(), консоль.вывод());
          default -> throw new ОшибкаВызова("cli.format", формат);
        };
    наблюдатель = полоса;
    return ответить(модель().сНаблюдателем(полоса), отчёт, консоль);
  }

  private Модель модель() {
    var модель = Модель.загрузить(Path.of(файл()), замены());
    if (сохранение != null) {
      модель = модель.сСохранением(Path.of(сохранение));
    }
    if (зерно != null) {
      Long число = Longs.tryParse(зерно.strip());
      if (число == null) {
        throw new ОшибкаВызова("cli.seed", зерно);
      }
      модель = модель.сЗерном(число);
    }
    return началоЧасов == null ? модель : модель.сНачаломЧасов(началоЧасов);
  }

  private Map<String, String> замены() {
    var значения = new LinkedHashMap<String, String>();
    for (String замена : замены) {
      int знак = замена.indexOf('=');
      String имя = замена.substring(0, Math.max(0, знак)).strip();
      String значение = замена.substring(знак + 1).strip();
      if (имя.isEmpty() || значение.isEmpty()) {
        throw new ОшибкаВызова("cli.set", замена);
      }
      if (значения.put(имя, значение) != null) {
        throw new ОшибкаВызова("cli.twice", "--set " + имя);
      }
    }
    return значения;
  }

  /** Does some work that the first Ctrl-C asks to stop with what it has. */
  final <Т> Т доПрерывания(Модель модель, Function<Модель, Т> работа) {
    try (var прерывание = Прерывание.ловить(наблюдатель)) {
      return работа.apply(модель.сНаблюдателем(прерывание));
    }
  }
}
