package avt.input;

import avt.rules.Действительность;
import avt.study.Исследование;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a file holds: a game, and a study if it is one.
 *
 * @param игра for a study, its game with the study's own {@code define}s added
 * @param файлы every file that was read, the given one first
 */
public record Содержимое(
    Действительность игра, Optional<Исследование> исследование, List<Path> файлы) {
  public Содержимое {
    файлы = List.copyOf(файлы);
  }
}
