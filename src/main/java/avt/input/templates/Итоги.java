package avt.input.templates;

import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.formula.Имена;
import avt.message.Отказ;
import avt.reading.Написание;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Adds a quantity, such as {@code produced_gold}, for each lifetime total that some formula reads,
 * and the rules that keep it.
 */
final class Итоги {
  private static final Pattern ИТОГ =
      Pattern.compile(
          "(?<![\\p{L}\\p{N}_])("
              + String.join("|", Имена.ИТОГИ)
              + ")\\(\\s*([\\p{L}\\p{N}_]++)\\s*\\)");
  private static final Pattern СЛОВО = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*+");

  private final Map<String, Узел> определения = new HashMap<>();
  private final Карта старт;
  private Карта игра;

  private Итоги(Карта игра) {
    this.игра = игра;
    старт = Узлы.раздел(игра, "start");
    Узлы.раздел(игра, "define")
        .поля()
        .forEach(поле -> определения.put(поле.имя().split("[ (]", 2)[0], поле.значение()));
  }

  /** {@code внешние} are formulas from outside the game, such as a question about it. */
  static Карта добавить(Карта игра, List<String> внешние) {
    var итоги = new Итоги(игра);
    Stream.concat(Узлы.без(игра, "title", "labels").значения().map(Скаляр::текст), внешние.stream())
        .filter(текст -> текст.contains("("))
        .flatMap(текст -> ИТОГ.matcher(текст).results())
        .forEach(найдено -> итоги.добавить(найдено.group(1), найдено.group(2)));
    return итоги.игра;
  }

  private void добавить(String какой, String чего) {
    String имя = какой + "_" + чего;
    if (определения.containsKey(какой)
        || !старт.есть(чего)
        || Узлы.раздел(игра, "start").есть(имя)) {
      return;
    }
    Скаляр где = старт.поля().get(старт.ключи().indexOf(чего)).ключ();
    игра = Узлы.с(игра, "start", List.of(Узлы.поле(где, имя, "0")));
    switch (какой) {
      case "spent" ->
          игра =
              Узлы.сДействиями(
                  игра, (ключ, действие) -> учесть(действие, "cost", чего, "gain_now", имя));
      case "gained" ->
          игра =
              Узлы.сДействиями(
                  игра,
                  (ключ, действие) ->
                      учесть(
                          учесть(действие, "gain", чего, "gain", имя),
                          "gain_now",
                          чего,
                          "gain_now",
                          имя));
      default -> производить(где, имя);
    }
  }

  /** The very same rate, where it can be, lets the search see that the two grow together. */
  private void производить(Скаляр что, String итог) {
    Скаляр скорость =
        сумма(игра, "production", что.текст())
            .flatMap(узел -> узел.карта().строчными().найти("rate"))
            .map(Узел::скаляр)
            .orElseThrow(() -> new Отказ(что.место(), "templates.not_produced", что.текст()));
    String текст =
        бываетОтрицательна(скорость, new HashSet<>())
            ? "max(0, " + скорость.текст() + ")"
            : скорость.текст();
    игра =
        Узлы.с(
            игра,
            "production",
            List.of(
                new Карта.Поле(
                    Узлы.текст(что, итог),
                    new Карта(что.место(), List.of(Узлы.поле(скорость, "rate", текст))))));
  }

  private Карта учесть(Карта действие, String откуда, String чего, String куда, String итог) {
    return сумма(действие, откуда, чего)
        .map(Узел::скаляр)
        .map(
            сумма ->
                Узлы.с(
                    действие,
                    куда,
                    List.of(
                        Узлы.поле(
                            сумма,
                            итог,
                            откуда.equals("cost")
                                ? "ceil(" + сумма.текст() + ")"
                                : сумма.текст()))))
        .orElse(действие);
  }

  private Optional<Узел> сумма(Карта карта, String ключ, String чего) {
    return Узлы.раздел(карта, ключ)
        .сКлючами(имя -> Написание.среди(имя, старт.ключи()))
        .найти(чего);
  }

  /** False only for a formula with no minus, no logarithm, and nothing but stocks without debt. */
  private boolean бываетОтрицательна(Узел формула, Set<String> пройдены) {
    return формула
        .значения()
        .map(Скаляр::текст)
        .anyMatch(
            текст ->
                текст.contains("-")
                    || СЛОВО
                        .matcher(текст)
                        .results()
                        .map(MatchResult::group)
                        .filter(пройдены::add)
                        .anyMatch(слово -> бываетОтрицательно(слово, пройдены)));
  }

  private boolean бываетОтрицательно(String слово, Set<String> пройдены) {
    Узел определение = определения.get(слово);
    if (определение != null) {
      return бываетОтрицательна(определение, пройдены);
    }
    return слово.equals("ln")
        || слово.equals("log10")
        || Узлы.раздел(игра, "modifier_types").есть(слово)
        || Узлы.раздел(Узлы.раздел(игра, "production"), слово).есть("debt");
  }
}
