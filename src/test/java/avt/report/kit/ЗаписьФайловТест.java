package avt.report.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ЗаписьФайловТест {
  @TempDir Path папка;

  @Test
  void полныйДискНаВторомФайлеНеТрогаетПервый() throws IOException {
    Path первый = Files.writeString(папка.resolve("a"), "earlier");
    try (var запись = ЗаписьФайлов.кроме(List.of())) {
      запись.добавить(первый, вывод -> вывод.write("new"));
      assertThatThrownBy(
              () ->
                  запись.добавить(
                      папка.resolve("x/y/b"),
                      вывод -> {
                        вывод.write("half");
                        вывод.flush();
                        throw new IOException("No space left on device");
                      }))
          .isInstanceOfSatisfying(
              ОшибкаЗаписи.class, ошибка -> assertThat(ошибка.плохойПуть()).isFalse());
      assertThatThrownBy(запись::завершить).isInstanceOf(ОшибкаЗаписи.class);
    }
    assertThat(первый).hasContent("earlier");
    assertThat(папка.toFile().list()).containsExactly("a");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void входНеПерезаписатьНиПодКакимИменем() throws IOException {
    Path вход = Files.writeString(папка.resolve("game"), "rules");
    for (Path имя :
        List.of(
            вход,
            папка.resolve("missing/../game"),
            Files.createSymbolicLink(папка.resolve("soft"), вход),
            Files.createLink(папка.resolve("hard"), вход),
            Files.createSymbolicLink(папка.resolve("folder"), папка).resolve("game"))) {
      try (var запись = ЗаписьФайлов.кроме(List.of(вход))) {
        assertThatThrownBy(() -> запись.проверить(имя)).hasMessageContaining("report.write.input");
        assertThatThrownBy(() -> запись.добавить(имя, вывод -> вывод.write("lost")))
            .hasMessageContaining("report.write.input");
      }
    }
    assertThat(вход).hasContent("rules");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void заменаХранитСсылкуИПрава() throws IOException {
    var права = PosixFilePermissions.fromString("rw-------");
    Path файл =
        Files.setPosixFilePermissions(Files.writeString(папка.resolve("a"), "earlier"), права);
    Path ссылка = Files.createSymbolicLink(папка.resolve("link"), файл);
    try (var запись = ЗаписьФайлов.кроме(List.of())) {
      запись.добавить(ссылка, вывод -> вывод.write("мир"));
      assertThat(файл).hasContent("earlier");
      assertThatThrownBy(() -> запись.проверить(файл)).hasMessageContaining("report.write.twice");
      assertThatThrownBy(() -> запись.проверить(папка))
          .hasMessageContaining("report.write.special");
      запись.завершить();
    }
    assertThat(Files.readString(файл)).isEqualTo("мир");
    assertThat(ссылка).isSymbolicLink();
    assertThat(Files.getPosixFilePermissions(файл)).isEqualTo(права);
    assertThat(папка.toFile().list()).containsExactlyInAnyOrder("a", "link");
  }
}
