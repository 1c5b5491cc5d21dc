package avt.cli;

import avt.report.kit.ОшибкаЗаписи;
import avt.report.kit.ТекстОшибок;
import avt.ОшибкаВвода;
import com.google.common.base.Throwables;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.file.InvalidPathException;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into a message and an exit code. */
final class Сбои {
  private Сбои() {}

  static int сообщить(Throwable сбой, Консоль консоль) {
    if (сбой instanceof ОшибкаВвода ошибка) {
      консоль.ошибки().write(new ТекстОшибок(консоль.слова()).ошибки(ошибка.замечания()));
      return Выход.ПЛОХОЙ_ВВОД;
    }
    if (сбой instanceof ОшибкаВызова ошибка) {
      return написать(ошибка, консоль, Выход.ПЛОХОЙ_ВВОД);
    }
    if (сбой instanceof ParameterException ошибка) {
      return написать(разбор(ошибка), консоль, Выход.ПЛОХОЙ_ВВОД);
    }
    if (сбой instanceof InvalidPathException ошибка) {
      return написать(new ОшибкаВызова("cli.path", ошибка.getInput()), консоль, Выход.ПЛОХОЙ_ВВОД);
    }
    if (сбой instanceof ОшибкаЗаписи ошибка) {
      консоль.ошибки().write(ошибка.текст(консоль.слова()));
      return ошибка.плохойПуть() ? Выход.ПЛОХОЙ_ВВОД : Выход.СБОЙ;
    }
    if (сбой instanceof IOException) {
      String причина = String.valueOf(сбой.getMessage());
      return каналЗакрыт(причина)
          ? Выход.КАНАЛ_ЗАКРЫТ
          : написать(
              new ОшибкаВызова("cli.write", консоль.слова().причинаСбоя(причина)),
              консоль,
              Выход.СБОЙ);
    }
    if (Boolean.getBoolean("avt.trace")) {
      сбой.printStackTrace(консоль.ошибки());
    }
    return написать(
        Throwables.getCausalChain(сбой).stream().anyMatch(OutOfMemoryError.class::isInstance)
            ? new ОшибкаВызова("cli.memory", Runtime.getRuntime().maxMemory() >> 20)
            : new ОшибкаВызова("cli.internal", сбой),
        консоль,
        Выход.СБОЙ);
  }

  /** Java gives only the system's words, in the user's language; a pipe of our own shows which. */
  private static boolean каналЗакрыт(String причина) {
    if (причина.contains("pipe")) {
      return true;
    }
    try {
      var канал = Pipe.open();
      канал.source().close();
      try (var сток = канал.sink()) {
        сток.write(ByteBuffer.allocate(1));
      }
      return false;
    } catch (IOException образец) {
      return причина.equals(образец.getMessage());
    }
  }

  private static int написать(ОшибкаВызова ошибка, Консоль консоль, int код) {
    консоль.ошибки().write(ошибка.текст(консоль.слова()));
    return код;
  }

  private static ОшибкаВызова разбор(ParameterException ошибка) {
    String команда = ошибка.getCommandLine().getCommandSpec().qualifiedName();
    if (ошибка instanceof UnmatchedArgumentException лишнее && !лишнее.getUnmatched().isEmpty()) {
      String слово = лишнее.getUnmatched().get(0);
      var похожие = лишнее.getSuggestions();
      return похожие.isEmpty()
          ? new ОшибкаВызова("cli.unknown", команда, слово)
          : new ОшибкаВызова("cli.misspelt", команда, слово, похожие.get(0));
    }
    if (ошибка instanceof MissingParameterException нехватка && !нехватка.getMissing().isEmpty()) {
      var чего = нехватка.getMissing().get(0);
      return new ОшибкаВызова(
          "cli.missing", команда, чего.isOption() ? имя(чего) : команда, чего.paramLabel());
    }
    if (ошибка instanceof OverwrittenOptionException повтор) {
      return new ОшибкаВызова("cli.twice", имя(повтор.getOverwritten()));
    }
    if (ошибка.getArgSpec() != null && ошибка.getValue() != null) {
      return ошибка.getArgSpec().typeInfo().isBoolean()
          ? new ОшибкаВызова("cli.no_value", команда, имя(ошибка.getArgSpec()))
          : new ОшибкаВызова("cli.bad_value", команда, имя(ошибка.getArgSpec()), ошибка.getValue());
    }
    return new ОшибкаВызова("cli.usage", команда, String.valueOf(ошибка.getMessage()));
  }

  private static String имя(ArgSpec аргумент) {
    return аргумент instanceof OptionSpec флаг ? флаг.longestName() : аргумент.paramLabel();
  }
}
