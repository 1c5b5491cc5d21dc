package avt.input;

import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.formula.Числа;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import avt.rules.Действительность;
import avt.world.Механика;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Reads the {@code debt} of a game's quantities, and checks what depends on it. */
final class ЧтениеДолга {
  private final ЧтениеФормул формулы;
  private final СборщикОшибок ошибки;
  private final Map<Integer, Место> места = new LinkedHashMap<>();

  ЧтениеДолга(ЧтениеФормул формулы, СборщикОшибок ошибки) {
    this.формулы = формулы;
    this.ошибки = ошибки;
  }

  /** A quantity's lowest level. A refused key sets none, so that its start is not refused too. */
  Optional<Дробь> дно(Раздел производство, int величина) {
    return производство.есть("debt")
        ? производство.можно("debt", узел -> дно(узел, величина)).flatMap(дно -> дно)
        : Optional.of(Дробь.НОЛЬ);
  }

  private Optional<Дробь> дно(Узел узел, int величина) {
    String текст = узел.скаляр().текст();
    if (текст.strip().equalsIgnoreCase("unlimited")) {
      места.put(величина, узел.место());
      return Optional.empty();
    }
    Числа.проверитьТочку(текст, узел.место());
    Дробь долг = число(узел);
    if (!долг.целая() || долг.знак() < 0) {
      throw new Отказ(узел.место(), "debt.bad_limit", Подсказка.цитата(текст));
    }
    if (!долг.ноль()) {
      места.put(величина, узел.место());
    }
    return Optional.of(долг.обратныйЗнак());
  }

  /** An unknown lone word is more likely meant as {@code unlimited} than as a name. */
  private Дробь число(Узел узел) {
    try {
      return формулы.постоянная(ЧтениеФормул.запись(узел));
    } catch (Отказ отказ) {
      String текст = узел.скаляр().текст();
      if (текст.chars().allMatch(Character::isLetter)) {
        throw new Отказ(узел.место(), "debt.bad_limit", Подсказка.цитата(текст));
      }
      throw отказ;
    }
  }

  /** Refuses a debt in a quantity that a mechanic moves. Only a game read in full can tell. */
  void проверить(Действительность игра) {
    if (места.isEmpty() || ошибки.есть()) {
      return;
    }
    for (var дополнение : игра.дополнения().механики()) {
      var меняет = ((Механика<?>) дополнение).влияние(игра).меняет();
      места.forEach(
          (величина, место) -> {
            if (меняет.contains(величина)) {
              ошибки.добавить(место, "debt.moved", игра.имя(величина), дополнение.имя());
            }
          });
    }
  }

  /** Refuses a stock that is below its lowest level. */
  static void проверитьЗапас(String имя, Дробь запас, Optional<Дробь> дно, Место место) {
    if (дно.isPresent() && запас.меньше(дно.get())) {
      throw new Отказ(
          место, "debt.too_deep", имя, запас.кратко(), дно.get().обратныйЗнак().кратко());
    }
  }
}
