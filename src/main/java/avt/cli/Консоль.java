package avt.cli;

import avt.report.kit.Слова;
import java.io.PrintWriter;
import java.io.Writer;

/** Where a command writes, and in which language. */
record Консоль(Writer вывод, PrintWriter ошибки, Слова слова) {}
