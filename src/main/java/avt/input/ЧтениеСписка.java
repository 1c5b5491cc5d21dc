package avt.input;

import avt.document.Документ;
import avt.document.Источник;
import avt.document.Карта;
import avt.document.Типографика;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Подсказка;
import avt.formula.Числа;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.Длительность;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.rules.Действительность;
import avt.rules.Надпись;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a list of actions as a person types it: plain lines, or a YAML or JSON list. */
final class ЧтениеСписка {
  private static final String ЧИСЛО = "(-?[0-9][0-9 _.,e]{0,200}?)";
  private static final String РАЗ = "[xXхХ×*]";

  /** Each has the groups {@code name} and {@code units}. */
  private static final List<Pattern> ФОРМЫ =
      Stream.of(
              "NAME +TIMES *UNITS",
              "NAME *[:×*] *UNITS",
              "NAME +UNITS(?: *TIMES)?",
              "UNITS *TIMES +NAME",
              "UNITS *[×*] *NAME",
              "UNITS +NAME")
          .map(
              форма ->
                  форма
                      .replace("NAME", "(?<name>.{1,200}?)")
                      .replace("UNITS", "(?<units>" + ЧИСЛО + ")")
                      .replace("TIMES", РАЗ))
          .map(Pattern::compile)
          .toList();

  private static final Pattern ПУНКТ =
      Pattern.compile("(?:[^,;\\n#/]|(?<=[0-9]),(?=[0-9])|/(?!/))++|(?<note>(?:#|//).*+)");
  private static final Pattern МАРКЕР = Pattern.compile("^(?:[-*•]|[0-9]{1,7}[.)]) ++");
  private static final Pattern ПЛАН =
      Pattern.compile("(?i)[\"“«](?:action|plan|scenarios)[\"”»]\\h*+:");
  private static final Pattern РАЗМЕЧЕН =
      Pattern.compile("(?m)^\\h*+(?:[\\[{]|-\\h++(?:[{\"']|action:)|plan:|---)");

  private final Действительность игра;
  private final List<String> имена = new ArrayList<>();
  private final СборщикОшибок ошибки;
  private int номер;

  ЧтениеСписка(Действительность игра, СборщикОшибок ошибки, int ужеШагов) {
    номер = ужеШагов;
    this.игра = игра;
    this.ошибки = ошибки;
    игра.действия().forEach(действие -> имена.add(действие.имя()));
    имена.add("wait");
  }

  /** Whether a text is something other than the JSON of a plan. */
  static boolean набран(Источник источник) {
    return !ПЛАН.matcher(источник.текст()).find();
  }

  List<ЗаписьШага> прочитать(Источник источник) {
    var шаги = new ArrayList<ЗаписьШага>();
    if (РАЗМЕЧЕН.matcher(источник.текст()).find()) {
      Узел корень = Документ.разобрать(источник);
      Узел список = корень instanceof Карта карта ? карта.найти("plan").orElse(корень) : корень;
      шаги.addAll(ошибки.каждый(список.элементы(), this::шаг));
    } else {
      for (Matcher пункт = ПУНКТ.matcher(источник.текст()); пункт.find(); ) {
        String текст = Типографика.просто(пункт.group());
        if (пункт.group("note") == null && !текст.isBlank()) {
          Место место =
              источник.место(пункт.start() + текст.length() - текст.stripLeading().length());
          ошибки.проверка(
              () -> шаги.add(шаг(МАРКЕР.matcher(текст.strip()).replaceFirst(""), место)));
        }
      }
      if (номер == 0) {
        throw new Отказ(источник.место(0), "save.list.empty");
      }
    }
    ошибки.предъявить();
    return шаги;
  }

  private ЗаписьШага шаг(Узел узел) {
    if (!(узел instanceof Карта карта)) {
      return шаг(узел.скаляр().текст().strip(), узел.место());
    }
    номер++;
    if (!карта.есть("action") && карта.поля().size() == 1) {
      Карта.Поле поле = карта.поля().get(0);
      return запись(
          поле.имя(),
          поле.значение().пуст() ? "1" : поле.значение().скаляр().текст(),
          поле.место());
    }
    var раздел = new Раздел(карта, List.of("action", "units", "time"), ошибки);
    return запись(
        раздел
            .можно("action", имя -> имя.скаляр().текст())
            .orElseThrow(() -> new Отказ(узел.место(), "input.plan.no_action", номер)),
        раздел.можно("units", число -> число.скаляр().текст()).orElse("1"),
        узел.место());
  }

  /** One item, such as {@code house}, {@code house x 3} or {@code 3 house}. */
  ЗаписьШага шаг(String текст, Место место) {
    номер++;
    if (действие(текст).isPresent()) {
      return запись(текст, "1", место);
    }
    if (текст.regionMatches(true, 0, "wait ", 0, 5)
        && Длительность.вСекундах(текст.substring(5)).isPresent()) {
      throw new Отказ(место, "save.list.real_wait");
    }
    List<Matcher> прочтения =
        ФОРМЫ.stream().map(форма -> форма.matcher(текст)).filter(Matcher::matches).toList();
    return прочтения.stream()
        .filter(форма -> действие(форма.group("name")).isPresent())
        .findFirst()
        .or(() -> прочтения.stream().findFirst())
        .map(форма -> запись(форма.group("name"), форма.group("units"), место))
        .orElseGet(() -> запись(текст, "1", место));
  }

  /** One step from its two cells. */
  ЗаписьШага шаг(String имя, String сколько, Место место) {
    номер++;
    return запись(имя, сколько, место);
  }

  private ЗаписьШага запись(String имя, String сколько, Место место) {
    String действие =
        действие(имя)
            .orElseThrow(() -> Подсказка.неизвестно(место, "formula.unknown_action", имя, имена));
    return new ЗаписьШага(действие, единиц(сколько, место), место);
  }

  private Дробь единиц(String сколько, Место место) {
    Числа.проверитьТочку(сколько, место);
    return Числа.прочитать(сколько.strip())
        .filter(число -> число.целая() && число.знак() > 0)
        .orElseThrow(
            () -> new Отказ(место, "input.plan.bad_units", номер, Подсказка.цитата(сколько)));
  }

  /**
   * The action with this name, or else the only one that it fits in another case, with spaces or as
   * a label.
   */
  private Optional<String> действие(String текст) {
    if (имена.contains(текст)) {
      return Optional.of(текст);
    }
    List<String> похожие = имена.stream().filter(имя -> зовётся(имя, текст)).toList();
    return похожие.size() == 1 ? Optional.of(похожие.get(0)) : Optional.empty();
  }

  private boolean зовётся(String имя, String текст) {
    return имя.replace('_', ' ').equalsIgnoreCase(текст.replace('_', ' '))
        || игра.надписи().getOrDefault(имя, Надпись.ПУСТАЯ).поЯзыкам().values().stream()
            .map(Типографика::просто)
            .anyMatch(текст::equalsIgnoreCase);
  }
}
