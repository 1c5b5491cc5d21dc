package avt.report.design;

import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.Страница;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.report.sweep.ОтветВарьирования;
import avt.Подбор;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The result of tuning, as text and as a page. */
public final class ОтветПодбора {
  private final Подбор итог;
  private final Слова слова;
  private final ФорматИгры формат;

  public ОтветПодбора(Подбор итог, Слова слова) {
    this.итог = итог;
    this.слова = слова;
    формат = new ФорматИгры(итог.паспорт(), слова);
  }

  public String текст() {
    Лист лист = формат.лист();
    ответ().forEach(лист::абзац);
    for (var веха : итог.вехи()) {
      фразы(веха).таблица(веха.имя(), веха.пробы()).на(лист);
    }
    return лист.toString();
  }

  public Страница страница() {
    var страница =
        Страница.наТему(формат, слова.текст("tune.title"))
            .раздел("answer", слова.текст("design.answer"), Вёрстка.ответ(ответ()));
    for (var веха : итог.вехи()) {
      ФорматВопроса фразы = фразы(веха);
      var части = new ArrayList<Фрагмент>();
      if (веха.лучшая().isPresent()) {
        части.add(фразы.график(веха.имя(), Map.of("", веха.пробы()), веха.лучшая()));
      }
      части.add(фразы.таблица(веха.имя(), веха.пробы()).таблица());
      страница.раздел(
          "value-" + (итог.вехи().indexOf(веха) + 1), формат.надпись(веха.имя()), части);
    }
    return страница.приложить(
        Map.of("tune.json", вывод -> new ДанныеДизайна(слова, вывод).написать(итог)));
  }

  private ФорматВопроса фразы(Подбор.Веха веха) {
    return new ФорматВопроса(веха.вопрос(), формат);
  }

  private List<String> ответ() {
    var абзацы = new ArrayList<String>();
    for (var веха : итог.вехи()) {
      абзацы.add(вывод(веха));
      if (!веха.монотонно()) {
        абзацы.add(слова.текст("tune.not_monotonic", веха.имя()));
      }
    }
    if (итог.статус() == Подбор.Статус.ПОДОБРАНО) {
      абзацы.add(
          слова.текст(
              "tune.use",
              итог.значения().entrySet().stream()
                  .map(оно -> "--set " + оно.getKey() + "=" + оно.getValue().toPlainString())
                  .collect(Collectors.joining(" "))));
    }
    абзацы.addAll(фразы(итог.вехи().get(0)).оговорки(итог.остановка()));
    return абзацы;
  }

  private String вывод(Подбор.Веха веха) {
    ФорматВопроса фразы = фразы(веха);
    return веха.лучшая()
        .map(
            проба ->
                слова.текст(
                    "tune." + ДанныеДизайна.код(веха.статус()),
                    веха.имя(),
                    ОтветВарьирования.значение(проба.значение()),
                    фразы.мера(),
                    фразы.значение(проба.замер().значение()),
                    фразы.значение(веха.цель()),
                    фразы.доказано(проба.замер())))
        .orElseGet(() -> слова.текст("tune.no_plan", веха.имя()));
  }
}
