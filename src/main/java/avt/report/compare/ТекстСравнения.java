package avt.report.compare;

import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.Таблица;
import avt.report.kit.ФорматИгры;
import avt.ИтогСценария;
import avt.ИтогЭтапа;
import avt.Мерило;
import avt.Память;
import avt.Сравнение;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** A comparison on one screen: the answer, the ranking, the verdicts and the winner's stages. */
public final class ТекстСравнения {
  private final Сравнение сравнение;
  private final Слова слова;
  private final ФорматИгры подача;
  private final Лист лист;

  public ТекстСравнения(Сравнение сравнение, Слова слова) {
    this.сравнение = сравнение;
    this.слова = слова;
    подача = new ФорматИгры(сравнение.паспорт(), слова);
    лист = подача.лист();
  }

  public String написать() {
    var действительные = сравнение.сценарии().stream().filter(ИтогСценария::действителен).toList();
    new ОтветСравнения(сравнение, слова).абзацы().forEach(лист::абзац);
    if (действительные.isEmpty()) {
      недействительные();
    } else {

      места(действительные);
      действительные.forEach(this::тупик);
      недействительные();
      гипотезы();
      этапы(действительные.get(0));
    }
    оговорки();
    return лист.toString();
  }

  private void места(List<ИтогСценария> сценарии) {
    var критерии = сравнение.критерии();
    // Under a horizon every final is the horizon, and a ranking by time shows the finals already.
    boolean сФиналом = !сравнение.поГоризонту() && критерии.stream().noneMatch(Мерило::время);
    String порядок =
        String.join(
            слова.текст("report.compare.then") + " ",
            критерии.stream()
                .map(
                    мерило ->
                        слова.текст(
                            мерило.максимум() ? "report.criterion.max" : "report.criterion.min",
                            подача.мерило(мерило)))
                .toList());
    String где =
        сравнение.поГоризонту() ? "horizon" : критерии.get(0).время() ? "finish" : "moment";
    лист.пропуск().абзац(слова.текст("report.compare.ranking." + где, порядок));
    var таблица = new Таблица("><" + ">".repeat(критерии.size()) + ">>");
    var шапка = new ArrayList<>(List.of("#", слова.текст("report.column.scenario")));
    критерии.forEach(мерило -> шапка.add(подача.мерило(мерило)));
    if (сФиналом) {
      шапка.addAll(List.of(слова.текст("report.column.final"), слова.текст("report.column.clock")));
    }
    таблица.строка(шапка);
    int место = 0;
    for (var сценарий : сценарии) {
      var строка = new ArrayList<>(List.of(Integer.toString(++место), сценарий.имя()));
      for (int и = 0; и < критерии.size(); и++) {
        строка.add(подача.оценка(критерии.get(и), сценарий.оценки().get(и)));
      }
      if (сФиналом) {
        сценарий
            .времяФинала()
            .ifPresent(
                время -> строка.addAll(List.of(подача.периоды(время), подача.поЧасам(время))));
      }
      таблица.строка(строка);
    }
    таблица.на(лист);
  }

  private void тупик(ИтогСценария сценарий) {
    сценарий
        .тупик()
        .ifPresent(
            тупик ->
                лист.абзац(
                    слова.текст("deadend.scenario", сценарий.имя(), слова.пояснение(тупик))));
  }

  /** Scenarios that fail for one reason are listed together. */
  private void недействительные() {
    var поПричинам = new LinkedHashMap<String, List<String>>();
    int место = 0;
    for (var сценарий : сравнение.сценарии()) {
      String строка = "  " + ++место + "  " + сценарий.имя();
      сценарий
          .причина()
          .ifPresent(
              причина ->
                  поПричинам
                      .computeIfAbsent(слова.пояснение(причина), новая -> new ArrayList<>())
                      .add(строка));
    }
    if (!поПричинам.isEmpty()) {
      лист.пропуск().строка(слова.текст("report.compare.invalid"));
    }
    поПричинам.forEach(
        (причина, строки) -> {
          строки.forEach(лист::строка);
          лист.абзац("       ", причина);
        });
  }

  private void гипотезы() {
    if (сравнение.гипотезы().isEmpty()) {
      return;
    }
    var мерило = сравнение.критерии().get(0);
    лист.пропуск().абзац(слова.текст("report.compare.hypotheses", подача.мерило(мерило)));
    var таблица = new Таблица("<<><");
    for (var гипотеза : сравнение.гипотезы()) {
      таблица.строка(
          подача.надпись(гипотеза.имя()),
          слова.вердикт(гипотеза.вердикт()),
          гипотеза
              .перевес()
              .map(перевес -> (перевес.signum() > 0 ? "+" : "") + подача.оценка(мерило, перевес))
              .orElse("-"),
          гипотеза.текст().на(слова.язык()).orElse(""));
    }
    таблица.на(лист);
  }

  private void этапы(ИтогСценария победитель) {
    лист.пропуск().строка(слова.текст("report.compare.stages"));
    var таблица =
        new Таблица("><>>><")
            .строка(
                "#",
                слова.текст("report.column.goals"),
                слова.текст("report.column.ends"),
                слова.текст("report.column.clock"),
                слова.текст("report.column.steps"),
                слова.текст("report.column.search"));
    int номер = 0;
    for (var этап : победитель.этапы()) {
      var конец = этап.времяФинала();
      таблица.строка(
          Integer.toString(++номер),
          подача.замысел(этап.замысел()),
          конец.map(подача::периоды).orElse(""),
          конец.map(подача::поЧасам).orElse(""),
          этап.планы().isEmpty() ? "" : Integer.toString(этап.планы().get(0).итог().план().size()),
          перебор(этап));
    }
    таблица.на(лист);
  }

  private String перебор(ИтогЭтапа этап) {
    var части = new StringJoiner(", ");
    части.add(
        этап.изКешаБезПроверки()
            ? слова.текст("report.search.cached")
            : слова.текст(
                "report.search.tested", этап.планы().size(), слова.число(этап.числоОтсечённых())));
    if (этап.переборУрезан()) {
      части.add(слова.текст("report.search.budget"));
    }
    if (этап.обрезан()) {
      части.add(слова.текст("report.search.horizon"));
    }
    return части.toString();
  }

  private List<String> сценарииСУрезанным() {
    var сценарии = сравнение.сценарии();
    return IntStream.range(0, сценарии.size())
        .filter(место -> сценарии.get(место).этапы().stream().anyMatch(ИтогЭтапа::переборУрезан))
        .mapToObj(место -> "#" + (место + 1))
        .toList();
  }

  private void оговорки() {
    var этапы =
        сравнение.сценарии().stream().flatMap(сценарий -> сценарий.этапы().stream()).toList();
    long изКеша = этапы.stream().filter(ИтогЭтапа::изКешаБезПроверки).count();
    long урезано = этапы.stream().filter(ИтогЭтапа::переборУрезан).count();
    String всего = слова.счёт("stage", этапы.size());
    лист.пропуск();
    if (урезано > 0) {
      лист.абзац(слова.текст("report.compare.budget", урезано, всего, сценарииСУрезанным()));
    }
    сравнение.память().ifPresent(this::память);
    if (изКеша > 0) {
      лист.абзац(слова.текст("report.compare.cached", изКеша, всего));
    }
    if (сравнение.победитель().isPresent()) {
      лист.абзац(слова.текст("report.compare.next"));
    }
  }

  private void память(Память память) {
    if (память.прежнийПобедитель().isEmpty()) {
      return;
    }
    лист.абзац(
        память.подтверждён()
            ? слова.текст("cache.reused")
            : слова.текст("cache.overturned", память.прежнийПобедитель().orElseThrow()));
    if (память.проверки().isEmpty()) {
      лист.абзац(слова.текст("cache.same_start"));
      return;
    }
    лист.строка(слова.текст("cache.matched"))
        .перечень(
            "  ",
            память.проверки().entrySet().stream()
                .map(проверка -> слова.текст("cache." + проверка.getValue(), проверка.getKey()))
                .toList());
  }
}
