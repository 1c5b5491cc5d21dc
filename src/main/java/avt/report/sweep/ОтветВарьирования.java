package avt.report.sweep;

import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.Чувствительность;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The words of a sweep that its text and its page share. */
public final class ОтветВарьирования {
  static final String НИКТО = "-";
  private static final int БУКВ = 26;
  private static final int ДЛИННОЕ = 18;

  private final Чувствительность итог;
  private final ФорматИгры формат;
  private final Слова слова;
  private final Map<String, String> буквы = new LinkedHashMap<>();

  ОтветВарьирования(Чувствительность итог, Слова слова) {
    this.итог = итог;
    this.слова = слова;
    формат = new ФорматИгры(итог.паспорт(), слова);
    Stream.concat(итог.победители().stream(), итог.сценарии().stream())
        .forEach(имя -> буквы.putIfAbsent(имя, буква(буквы.size())));
  }

  /** A short mark for each scenario, by its name. The winners come first. */
  Map<String, String> буквы() {
    return буквы;
  }

  String буква(Чувствительность.Точка точка) {
    return точка.победитель().map(буквы::get).orElse(НИКТО);
  }

  private static String буква(int номер) {
    return (номер < БУКВ ? "" : буква(номер / БУКВ - 1)) + (char) ('A' + номер % БУКВ);
  }

  String ось(int номер) {
    return формат.надпись(итог.оси().get(номер).имя());
  }

  List<String> подписи(int ось) {
    return итог.оси().get(ось).значения().stream().map(ОтветВарьирования::значение).toList();
  }

  /** In full, because rounding could make neighbours look the same. */
  public static String значение(BigDecimal число) {
    String полное = число.toPlainString();
    String краткое = число.stripTrailingZeros().toString().replace("E+", "e").replace('E', 'e');
    return полное.length() > ДЛИННОЕ && краткое.length() < полное.length() ? краткое : полное;
  }

  /** "fuel = 20, steel = 0". */
  String где(Чувствительность.Точка точка) {
    return IntStream.range(0, итог.оси().size())
        .mapToObj(ось -> где(точка, ось))
        .collect(Collectors.joining(", "));
  }

  private String где(Чувствительность.Точка точка, int ось) {
    return ось(ось) + " = " + значение(точка.значения().get(ось));
  }

  String ответ() {
    var победители = итог.победители();
    if (победители.isEmpty()) {
      return слова.текст("sweep.answer.none");
    }
    int смен = итог.смены().size();
    if (смен == 0) {
      return слова.текст("sweep.answer.same", победители.get(0));
    }
    return итог.оси().size() == 1
        ? слова.текст(смен == 1 ? "sweep.answer.once" : "sweep.answer.often", ось(0), смен)
        : слова.текст("sweep.answer.map", ось(0), ось(1));
  }

  String смена(Чувствительность.Смена смена) {
    int ось = смена.ось();
    String текст =
        слова.текст(
            "sweep.change",
            ось(ось),
            значение(смена.до().значения().get(ось)),
            значение(смена.после().значения().get(ось)),
            кто(смена.до()),
            кто(смена.после()));
    return итог.оси().size() == 1
        ? текст
        : слова.текст("sweep.change.at", где(смена.до(), 1 - ось), текст);
  }

  String кто(Чувствительность.Точка точка) {
    return точка
        .победитель()
        .map(имя -> слова.текст("sweep.name", имя))
        .orElseGet(() -> слова.текст("sweep.nobody"));
  }

  /** Ties, and a point without a winner for each kind of reason. */
  List<String> оговорки() {
    var оговорки = new ArrayList<String>();
    var виды = new LinkedHashMap<String, List<Чувствительность.Точка>>();
    for (var точка : итог.точки()) {
      точка
          .причина()
          .ifPresent(
              причина ->
                  виды.computeIfAbsent(причина.ключ(), ключ -> new ArrayList<>()).add(точка));
    }
    for (var точки : виды.values()) {
      оговорки.add(
          слова.текст(
              точки.size() == 1 ? "sweep.invalid.one" : "sweep.invalid.many",
              где(точки.get(0)),
              слова.пояснение(точки.get(0).причина().orElseThrow()),
              точки.size(),
              итог.точки().size()));
    }
    long ничьих = итог.точки().stream().filter(Чувствительность.Точка::ничья).count();
    if (ничьих > 0) {
      оговорки.add(слова.текст("sweep.ties", ничьих, итог.точки().size()));
    }
    return оговорки;
  }
}
