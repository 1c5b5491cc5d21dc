package avt.rules;

import avt.formula.Выражение;
import avt.formula.Определение;
import avt.formula.Печать;
import avt.formula.Формула;
import com.google.common.collect.ImmutableMap;
import com.google.common.hash.Hashing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Rules as an ordered list of names and texts, such as {@code actions.house.cost.steel} and {@code
 * 4}. Spacing, titles, labels, starting values and unused {@code define}s leave no trace in it.
 */
public final class Отпечаток {
  private final Map<String, String> строки = new LinkedHashMap<>();

  /** The lines of a game's rules. */
  public static Map<String, String> игры(Действительность игра) {
    return new Отпечаток().игра(игра).строки();
  }

  public Отпечаток игра(Действительность игра) {
    текст("clock.period", игра.часы().секундВПериоде() + "s");
    формула("clock.ticks_per_period", игра.часы().тактовВПериоде());
    игра.величины().forEach(величина -> текст("start." + величина.имя(), "quantity"));
    for (Производство производство : игра.производства()) {
      String путь = "production." + игра.имя(производство.величина());
      формула(путь + ".rate", производство.скорость());
      формула(путь + ".cap", производство.потолок());
      if (производство.сДолгом()) {
        текст(
            путь + ".debt",
            производство.дно().map(дно -> дно.обратныйЗнак().toString()).orElse("unlimited"));
      }
    }
    for (Действие действие : игра.действия()) {
      String путь = "actions." + действие.имя();
      текст(путь, "action");
      суммы(путь + ".cost", действие.цена(), игра);
      суммы(путь + ".gain", действие.даёт(), игра);
      суммы(путь + ".uses", действие.занимает(), игра);
      суммы(путь + ".set", действие.задаёт(), игра);
      формула(путь + ".delay", действие.задержка());
      формула(путь + ".speed", действие.темп());
      действие
          .отмена()
          .ifPresent(
              отмена -> {
                текст(путь + ".cancel", отмена.чего().имя());
                формула(путь + ".refund", отмена.возврат());
              });
      формула(путь + ".requires", действие.требует());
      формула(путь + ".limit", действие.лимит());
    }
    игра.офлайн()
        .ifPresent(
            офлайн -> {
              формула("offline.cap", офлайн.предел());
              формула("offline.efficiency", офлайн.отдача());
            });
    игра.дополнения().механики().forEach(механика -> механика.отпечатать(this, игра));
    return this;
  }

  public void суммы(String путь, List<Сумма> суммы, Действительность игра) {
    суммы.forEach(сумма -> формула(путь + "." + игра.имя(сумма.величина()), сумма.формула()));
  }

  public void текст(String путь, Object значение) {
    строки.put(путь, значение.toString());
  }

  public void формула(String путь, Optional<Формула> формула) {
    формула.ifPresent(есть -> формула(путь, есть));
  }

  /** Adds a formula, and every {@code define} that it uses. */
  public void формула(String путь, Формула формула) {
    текст(путь, Печать.текст(формула.выражение()));
    определения(формула);
  }

  /** Adds every {@code define} that a formula uses. */
  public void определения(Формула формула) {
    определения(формула.выражение());
  }

  private void определения(Выражение выражение) {
    if (выражение instanceof Выражение.Вызов вызов
        && !строки.containsKey("define." + вызов.определение().имя())) {
      Определение определение = вызов.определение();
      String тело =
          определение.строки().stream()
              .map(строка -> Печать.текст(строка.выражение()))
              .collect(Collectors.joining(", "));
      String параметры =
          определение.параметры().isEmpty()
              ? ""
              : "(" + String.join(", ", определение.параметры()) + ") ";
      текст(
          "define." + определение.имя(),
          определение.таблица() ? "[" + тело + "]" : параметры + тело);
      определение.строки().forEach(строка -> определения(строка.выражение()));
    }
    выражение.аргументы().forEach(this::определения);
  }

  public Map<String, String> строки() {
    return ImmutableMap.copyOf(строки);
  }

  /** The SHA-256 of the lines, in hexadecimal. */
  public String хеш() {
    var хеш = Hashing.sha256().newHasher();
    строки.forEach(
        (путь, текст) ->
            хеш.putInt(путь.length())
                .putUnencodedChars(путь)
                .putInt(текст.length())
                .putUnencodedChars(текст));
    return хеш.hash().toString();
  }
}
