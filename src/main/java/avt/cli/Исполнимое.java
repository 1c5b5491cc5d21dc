package avt.cli;

import java.io.IOException;

/** Anything that can stand after {@code avt} on the command line. */
interface Исполнимое {
  /** Does the work and returns the exit code. */
  int выполнить(Консоль консоль) throws IOException;
}
