package avt.rules;

/** The rules that a mechanic adds to a game. The simulator runs them through a wider interface. */
public interface Дополнение {
  /** Its key in a save, and its field in JSON output. */
  String имя();

  /** Writes down every rule that has a bearing on play. */
  void отпечатать(Отпечаток отпечаток, Действительность игра);
}
