package avt.tactics;

import avt.message.Сообщение;
import avt.rules.Действие;
import avt.study.Цель;
import avt.world.Механика;
import avt.world.Мир;
import avt.world.Участок;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers a mechanic's open choices. Which option to take is a fork like any other. */
final class Ответы {
  private Ответы() {}

  static boolean ждут(Мир мир) {
    return мир.механики().stream().anyMatch(механика -> !механика.развилки(мир).isEmpty());
  }

  /**
   * The orders or the wait that an answer takes, which go before every goal; null if there are
   * none.
   */
  static Игрок.@Nullable Выбор выбрать(Игрок игрок, Участок участок, ХодЭтапа ход) {
    Мир мир = участок.мир();
    for (Механика<?> механика : мир.механики()) {
      for (Механика.Развилка развилка : механика.развилки(мир)) {
        Действие ответ = ответ(развилка, мир, игрок.решения);
        if (ответ != null) {
          var цель = new Цель.Сделать(ответ.имя(), ответ.требует().orElseThrow().место(), ответ);
          Игрок.Выбор выбор =
              игрок.выбрать(
                  участок, new ХодЭтапа(ход, List.of(цель)), false, (место, шаги) -> true);
          if (!выбор.шаги().isEmpty() || (выбор.тупик() == null && выбор.пауза() != null)) {
            return выбор;
          }
        }
      }
    }
    return null;
  }

  private static @Nullable Действие ответ(Механика.Развилка развилка, Мир мир, Решения решения) {
    List<Действие> открытые =
        развилка.ответы().stream()
            .filter(ответ -> ответ.требует().orElseThrow().верна(мир))
            .toList();
    if (открытые.isEmpty()) {
      return null;
    }
    var слова = new ArrayList<Сообщение>();
    открытые.forEach(ответ -> слова.add(Сообщение.из("tactics.answer", ответ.имя())));
    слова.add(Сообщение.из("tactics.no_answer", развилка.имя()));
    int номер = решения.ответ(Вопрос.ответ(открытые, слова));
    return номер < открытые.size() ? открытые.get(номер) : null;
  }
}
