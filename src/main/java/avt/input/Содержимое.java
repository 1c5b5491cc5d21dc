package avt.input;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Список;
import avt.document.Узел;
import avt.rules.Действительность;
import avt.study.Исследование;
import com.google.common.collect.Maps;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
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
 * @param развёрнутая the game as written, with its bases merged in and its templates written out
 */
public record Содержимое(
    Действительность игра,
    Optional<Исследование> исследование,
    Действительность правила,
    Map<String, String> замены,
    List<Path> файлы,
    Карта развёрнутая) {
  public Содержимое {
    файлы = List.copyOf(файлы);
    замены = Map.copyOf(замены);
  }

  /** The values of {@code --set} that change the game's rules. */
  public Map<String, String> заменыПравил() {
    return Maps.filterKeys(
        замены, имя -> правила.определения().containsKey(имя) || имя.contains("."));
  }

  /** That game as maps, lists and strings, with the values of {@code --set} in their places. */
  public Map<String, Object> дерево() {
    var дерево = new LinkedHashMap<String, Object>();
    for (Карта.Поле поле : развёрнутая.поля()) {
      if (!поле.имя().equals("extends")) {
        дерево.put(
            поле.имя(),
            дерево(
                поле.значение(),
                List.of("start", "define").contains(поле.имя()) ? замены : Map.of()));
      }
    }
    return Collections.unmodifiableMap(дерево);
  }

  private static Object дерево(Узел узел, Map<String, String> вместо) {
    if (узел instanceof Список список) {
      return список.узлы().stream().map(свой -> дерево(свой, Map.of())).toList();
    }
    if (узел instanceof Скаляр скаляр && !скаляр.пуст()) {
      return скаляр.дословно();
    }
    var поля = new LinkedHashMap<String, Object>();
    узел.карта()
        .поля()
        .forEach(
            поле ->
                поля.put(
                    поле.имя(),
                    вместо.containsKey(поле.имя())
                        ? вместо.get(поле.имя())
                        : дерево(поле.значение(), Map.of())));
    return Collections.unmodifiableMap(поля);
  }
}
