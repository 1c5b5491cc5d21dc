package avt.cli;

import avt.report.kit.Слова;
import avt.report.kit.ТекстОшибок;
import avt.Замечание;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;

/** Where a command writes, and in which language. */
record Консоль(Writer вывод, PrintWriter ошибки, Слова слова) {
  /** Writes a message on stderr. */
  void сообщить(String ключ, Object... аргументы) {
    ошибки.write(слова.строки(слова.текст(ключ, аргументы)));
  }

  void предупредить(List<Замечание> предупреждения) {
    ошибки.write(new ТекстОшибок(слова).предупреждения(предупреждения));
  }
}
