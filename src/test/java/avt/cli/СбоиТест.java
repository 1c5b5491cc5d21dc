package avt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import avt.report.kit.ЗаписьФайлов;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Failures that only a real process can meet. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class СбоиТест {
  @TempDir Path папка;

  private static ProcessBuilder процесс(Class<?> главный, String... аргументы) {
    // A process started in the background inherits an ignored SIGINT.
    var команда =
        new ArrayList<>(
            List.of(
                "env",
                "--default-signal=INT",
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Xmx16m",
                "-cp",
                System.getProperty("java.class.path"),
                главный.getName()));
    команда.addAll(List.of(аргументы));
    return new ProcessBuilder(команда);
  }

  private static String ошибки(Process процесс, int код) throws Exception {
    String текст = new String(процесс.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(процесс.waitFor()).as(текст).isEqualTo(код);
    assertThat(текст).doesNotContain("Exception", "\tat ");
    return текст;
  }

  @Test
  void полныйДискНазван() throws Exception {
    var процесс = процесс(Запуск.class, "--help").redirectOutput(new File("/dev/full")).start();
    assertThat(ошибки(процесс, 70)).contains("cannot write the result");
  }

  @Test
  void закрытыйКаналМолчит() throws Exception {
    var процесс = процесс(Запуск.class, "check", "scenarios/quest.yaml").start();
    процесс.getInputStream().close();
    assertThat(ошибки(процесс, 141)).doesNotContain("error");
  }

  @Test
  void нехваткаПамятиОбъяснена() throws Exception {
    Path план =
        Files.writeString(
            папка.resolve("p.json"),
            "[" + "{\"action\":\"wait\"},".repeat(500_000) + "{\"action\":\"wait\"}]");
    var процесс = процесс(Запуск.class, "replay", "scenarios/colony.yaml", план.toString()).start();
    assertThat(ошибки(процесс, 70)).contains("out of memory", "-Xmx");
  }

  /** Stops half way through a file, and says so. */
  static final class Писатель {
    public static void main(String[] аргументы) throws IOException {
      try (var запись = ЗаписьФайлов.кроме(List.of())) {
        запись.добавить(Path.of(аргументы[0], "new", "a"), вывод -> вывод.write("whole"));
        запись.добавить(
            Path.of(аргументы[0], "old"),
            вывод -> {
              вывод.write("half");
              вывод.flush();
              System.out.println("ready");
              while (true) {
                LockSupport.park();
              }
            });
      }
    }
  }

  @Test
  void прерываниеОставляетВсёКакБыло() throws Exception {
    Path прежний = Files.writeString(папка.resolve("old"), "earlier");
    var процесс = процесс(Писатель.class, папка.toString()).start();
    try {
      assertThat(процесс.inputReader().readLine()).isEqualTo("ready");
      assertThat(папка.toFile().list()).hasSize(3);
      new ProcessBuilder("sh", "-c", "kill -INT " + процесс.pid()).start().waitFor();
      ошибки(процесс, 130);
    } finally {
      процесс.destroyForcibly();
    }
    assertThat(папка.toFile().list()).containsExactly("old");
    assertThat(прежний).hasContent("earlier");
  }
}
