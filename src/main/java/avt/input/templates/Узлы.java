package avt.input.templates;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Builds the nodes that a template stands for. Each keeps the place of what it was made from. */
final class Узлы {
  private Узлы() {}

  static Скаляр текст(Скаляр откуда, String текст) {
    return откуда.развёрнутый(текст, Optional.empty());
  }

  static Карта.Поле поле(Скаляр откуда, String ключ, String значение) {
    return new Карта.Поле(текст(откуда, ключ), текст(откуда, значение));
  }

  /** The map under a key; an empty one if there is none, or something else is there. */
  static Карта раздел(Карта карта, String ключ) {
    return карта.найти(ключ).orElse(null) instanceof Карта своя
        ? своя
        : new Карта(карта.место(), List.of());
  }

  /** A map with a field added, or put in the place of one with its key. */
  static Карта с(Карта карта, Карта.Поле поле) {
    return new Карта(карта.место(), Stream.concat(карта.поля().stream(), Stream.of(поле)).toList());
  }

  /** The same for fields of the map under a key. */
  static Карта с(Карта карта, String ключ, List<Карта.Поле> поля) {
    Узел прежний = карта.найти(ключ).orElse(null);
    if (поля.isEmpty()) {
      return карта;
    }
    var все = new ArrayList<>(прежний == null ? List.of() : прежний.карта().поля());
    все.addAll(поля);
    Скаляр первый = поля.get(0).ключ();
    return с(
        карта,
        new Карта.Поле(
            текст(первый, ключ),
            new Карта(прежний == null ? первый.место() : прежний.место(), все)));
  }

  static Карта без(Карта карта, String... ключи) {
    return new Карта(
        карта.место(),
        карта.поля().stream().filter(поле -> !List.of(ключи).contains(поле.имя())).toList());
  }

  /** A game with each of its actions changed. The change sees an action's keys in lower case. */
  static Карта сДействиями(Карта игра, BiFunction<Скаляр, Карта, Карта> перемена) {
    return игра.сЗначениями(
        раздел ->
            раздел.имя().equals("actions") && раздел.значение() instanceof Карта действия
                ? действия.сЗначениями(
                    поле ->
                        поле.значение() instanceof Карта своё
                            ? перемена.apply(поле.ключ(), своё.строчными())
                            : поле.значение())
                : раздел.значение());
  }
}
