package avt;

import avt.message.Ошибка;
import avt.message.Сообщение;
import java.util.Optional;

/**
 * A mistake in the input, or a warning about it.
 *
 * @param файл the file's path, or the flag that held the value
 * @param строка from 1, or 0 where the source has no lines
 * @param столбец from 1
 * @param текстСтроки the offending line
 */
public record Замечание(
    String файл,
    int строка,
    int столбец,
    String текстСтроки,
    Пояснение причина,
    Optional<Пояснение> совет) {
  static Замечание из(Ошибка ошибка) {
    var место = ошибка.место();
    return new Замечание(
        место.файл(),
        место.строка(),
        место.столбец(),
        место.текст(),
        new Пояснение(
            место
                .повод()
                .map(строка -> Сообщение.из("templates.for", ошибка.причина(), строка))
                .orElse(ошибка.причина())),
        ошибка.совет().map(Пояснение::new));
  }
}
