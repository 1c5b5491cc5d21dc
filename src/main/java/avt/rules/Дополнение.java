package avt.rules;

import avt.message.Ошибка;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules that a mechanic adds to a game. The simulator runs them through a wider interface. */
public interface Дополнение {
  /** Its key in a save, and its field in JSON output. */
  String имя();

  /** Writes down every rule that has a bearing on play. */
  void отпечатать(Отпечаток отпечаток, Действительность игра);

  /**
   * What {@code check} lists, by JSON field. Each field has a heading under {@code ledger.check}.
   */
  default Map<String, List<String>> перечни() {
    return Map.of();
  }

  /** The names of its own that {@code labels} may hold. */
  default Set<String> подписываемые() {
    return Set.of();
  }

  /** What is legal in its rules but almost surely not meant. */
  default List<Ошибка> предупреждения() {
    return List.of();
  }
}
