package avt.mechanics.cohorts;

import avt.document.Карта;
import avt.formula.Переменная;
import avt.reading.Раздел;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What only the output needs to know of a game's {@code cohorts}.
 *
 * @param единица the name of the unit of age
 * @param группы for each kind, its series or else its nearest template
 * @param свободное each budget's {@code room}
 */
record МетаданныеКогорт(
    Optional<String> единица,
    List<Optional<String>> группы,
    List<Переменная> свободное,
    Map<String, Переменная> суммы) {
  static МетаданныеКогорт из(
      Раздел раздел,
      ПереченьРодов перечень,
      List<Переменная> свободное,
      Map<Карта.Поле, Переменная> суммы) {
    var поИменам = new LinkedHashMap<String, Переменная>();
    суммы.forEach((поле, показатель) -> поИменам.put(поле.имя(), показатель));
    return new МетаданныеКогорт(
        раздел.можно("unit", узел -> узел.скаляр().текст()).filter(имя -> !имя.isBlank()),
        перечень.записи.stream()
            .map(
                запись ->
                    запись.группы().stream()
                        .filter(имя -> !имя.equals(запись.имя().текст()))
                        .findFirst())
            .toList(),
        List.copyOf(свободное),
        поИменам);
  }
}
