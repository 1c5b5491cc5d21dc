package avt.input;

import avt.rules.Действительность;
import avt.study.Исследование;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a file holds: a game, and a study if it is one.
 *
 * @param игра for a study, its game with the study's own {@code define}s added
 * @param правила the game alone
 * @param замены the values of {@code --set}, by the names as the file spells them
 * @param файлы every file that was read, the given one first
 */
public record Содержимое(
    Действительность игра,
    Optional<Исследование> исследование,
    Действительность правила,
    Map<String, String> замены,
    List<Path> файлы) {
  public Содержимое {
    файлы = List.copyOf(файлы);
    замены = Map.copyOf(замены);
  }

  /** The values of {@code --set} that change the game's rules. */
  public Map<String, String> заменыПравил() {
    return Maps.filterKeys(замены, правила.определения()::containsKey);
  }
}
