package avt.app;

import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Производство;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What {@code check} lists beside a game's quantities and actions. */
public final class ПереченьПравил {
  private ПереченьПравил() {}

  /** Names by JSON field. A core rule that the game does not use has no field. */
  public static Map<String, List<String>> из(Действительность игра) {
    var перечни = new LinkedHashMap<String, List<String>>();
    перечни.put(
        "debt",
        игра.производства().stream()
            .filter(Производство::сДолгом)
            .map(производство -> игра.имя(производство.величина()))
            .toList());
    перечни.put("speed", игра.сТемпом().stream().map(Действие::имя).toList());
    перечни.put(
        "cancellable",
        игра.действия().stream().filter(Действие::отменяемо).map(Действие::имя).toList());
    перечни.values().removeIf(List::isEmpty);
    игра.дополнения().механики().forEach(механика -> перечни.putAll(механика.перечни()));
    return перечни;
  }
}
