package avt.formula;

import avt.message.Место;
import java.util.List;

/** Scopes for tests: the quantities a, b and сталь, and the action build. */
final class Образцы {
  static final Место МЕСТО = Место.целиком("test");

  private Образцы() {}

  static ТекстФормулы запись(String текст) {
    return new ТекстФормулы.Строка(текст, new Место("test", 1, 1, текст));
  }

  static Область область() {
    var область = Область.игры(List.of("a", "b", "сталь"), List.of("build"));
    определить(область, "price", "base * growth^owned", "base", "owned");
    определить(область, "growth", "1.15");
    определить(область, "twice", "2 * a", "a");
    область.объявить(
        new Область.Объявление(
            "tier", List.of(), List.of(запись("10"), запись("b"), запись("-30")), true),
        МЕСТО);
    return область;
  }

  static void определить(Область область, String имя, String тело, String... параметры) {
    область.объявить(
        new Область.Объявление(имя, List.of(параметры), List.of(запись(тело)), false), МЕСТО);
  }

  static Формула формула(String текст) {
    return область().разобрать(запись(текст));
  }
}
