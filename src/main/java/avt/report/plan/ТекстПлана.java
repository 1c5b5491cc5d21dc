package avt.report.plan;

import avt.report.compare.Ответ;
import avt.report.compare.Раскладка;
import avt.report.kit.Лист;
import avt.report.kit.Подача;
import avt.report.kit.Слова;
import avt.report.kit.Таблица;
import avt.report.kit.ТекстХодов;
import avt.ИтогСценария;
import avt.ИтогЭтапа;
import avt.Мерило;
import avt.Ход;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** One scenario: what to click, stage by stage, and then how each stage's plan was chosen. */
public final class ТекстПлана {
  /** How many rivals and pruned branches a stage shows unless it is the only one asked for. */
  private static final int СТРОК_В_ОБЗОРЕ = 4;

  private final Выборка выборка;
  private final ИтогСценария сценарий;
  private final List<Мерило> критерии;
  private final Слова слова;
  private final Подача подача;
  private final Лист лист;
  private final Раскладка раскладка;
  private boolean свёрнуто;

  public ТекстПлана(Выборка выборка, Слова слова) {
    this.выборка = выборка;
    this.слова = слова;
    сценарий = выборка.сценарий();
    критерии = выборка.сравнение().критерии();
    подача = new Подача(выборка.сравнение().паспорт(), слова);
    лист = подача.лист();
    раскладка = new Раскладка(сценарий);
  }

  public String написать() {
    вступление();
    подача.оЗерне().ifPresent(лист::абзац);
    new Ответ(выборка.сравнение(), слова).паузы().ifPresent(лист::абзац);
    int от = выборка.этап().orElse(1);
    int до = выборка.этап().orElse(сценарий.этапы().size());
    for (int номер = от; номер <= до; номер++) {
      шаги(номер, сценарий.этапы().get(номер - 1));
    }
    if (выборка.этап().isEmpty() && сценарий.действителен()) {
      продолжение();
    }
    for (int номер = от; номер <= до; номер++) {
      выбор(номер, сценарий.этапы().get(номер - 1));
    }
    лист.пропуск();
    if (свёрнуто) {
      лист.абзац(слова.текст("report.plan.folded"));
    }
    if (выборка.соперник().isEmpty()
        && сценарий.этапы().stream().anyMatch(этап -> этап.планы().size() > 1)) {
      лист.абзац(слова.текст("report.plan.next"));
    }
    return лист.toString();
  }

  private void вступление() {
    if (сценарий.причина().isPresent()) {
      лист.абзац(слова.текст("report.plan.invalid", сценарий.имя()))
          .абзац("  ", слова.пояснение(сценарий.причина().orElseThrow()));
      return;
    }
    var все = выборка.сравнение().сценарии();
    лист.абзац(
        слова.текст("report.plan.head", сценарий.имя(), все.indexOf(сценарий) + 1, все.size()));
    var оценки = new ArrayList<String>();
    for (int и = 0; и < критерии.size(); и++) {
      оценки.add(
          подача.мерило(критерии.get(и))
              + " "
              + подача.оценка(критерии.get(и), сценарий.оценки().get(и)));
    }
    лист.абзац(
        слова.текст(
            "report.plan.scores",
            оценки,
            слова.счёт("step", сценарий.итог().план().size()),
            подача.момент(сценарий.итог().время())));
    var план = сценарий.итог().план();
    if (!план.isEmpty()
        && план.get(план.size() - 1).ожидание()
        && критерии.stream().anyMatch(мерило -> мерило.текст().equals("actions"))) {
      лист.абзац(слова.текст("report.plan.last_wait"));
    }
  }

  private void шаги(int номер, ИтогЭтапа этап) {
    int соперник = выборка.соперник().orElse(1);
    лист.пропуск()
        .абзац(
            слова.текст(
                выборка.соперник().isPresent() ? "report.plan.stage.rival" : "report.plan.stage",
                номер,
                подача.замысел(этап.замысел()),
                соперник));
    if (этап.планы().isEmpty()) {
      лист.абзац("  ", слова.текст("report.plan.no_plan"));
      return;
    }
    var итог = этап.планы().get(соперник - 1).итог();
    ходы(итог.план(), соперник == 1 ? раскладка.первыйШаг(номер) : 1);
    лист.абзац(
        "  ",
        слова.текст(
            этап.обрезан() ? "report.plan.cut" : "report.plan.ends", подача.момент(итог.время())));
    if (выборка.этап().isPresent()) {
      подача.мир(итог, лист);
    }
  }

  private void продолжение() {
    var ходы = раскладка.продолжение();
    if (!ходы.isEmpty()) {
      лист.пропуск()
          .абзац(
              слова.текст(
                  выборка.сравнение().поГоризонту()
                      ? "report.plan.tail.horizon"
                      : "report.plan.tail"));
      ходы(ходы, раскладка.первыйШаг(сценарий.этапы().size() + 1));
    }
    подача.мир(сценарий.итог(), лист);
  }

  private void ходы(List<Ход> ходы, int первый) {
    свёрнуто |=
        new ТекстХодов(подача, выборка.целиком())
            .написать(
                лист,
                ходы,
                первый,
                выборка.соперник().orElse(1) == 1 ? сценарий.события() : List.of());
  }

  private void выбор(int номер, ИтогЭтапа этап) {
    лист.пропуск()
        .абзац(
            слова.текст(
                "report.plan.choice",
                номер,
                слова.счёт("plan", этап.планы().size()),
                слова.число(этап.числоОтсечённых()),
                слова.счёт("world", этап.миров())));
    if (этап.изКеша()) {
      лист.абзац("  ", слова.текст("report.plan.cached"));
      этап.проверки()
          .forEach(
              (условие, верно) -> {
                if (выборка.этап().isPresent()) {
                  лист.абзац(
                      "    ",
                      слова.текст(
                          верно ? "report.plan.check.true" : "report.plan.check.false", условие));
                }
              });
    }
    if (этап.переборУрезан()) {
      лист.абзац("  ", слова.текст("report.plan.budget"));
    }
    соперники(этап);
    var вердикты = new Таблица("<<");
    этап.гипотезы()
        .forEach(
            гипотеза ->
                вердикты.строка(
                    слова.вердикт(гипотеза.вердикт()) + ":", слова.пояснение(гипотеза.имя())));
    var поПричинам = new LinkedHashMap<String, List<ИтогЭтапа.Отсечённое>>();
    этап.отсечено()
        .forEach(
            ветка ->
                поПричинам
                    .computeIfAbsent(слова.пояснение(ветка.причина()), новая -> new ArrayList<>())
                    .add(ветка));
    boolean скрыто =
        показать(этап.планы()).size() < этап.планы().size()
            || (!подробно() && поПричинам.size() > СТРОК_В_ОБЗОРЕ);
    for (var группа : показать(List.copyOf(поПричинам.entrySet()))) {
      var ветки = группа.getValue();
      var планов =
          ветки.stream().map(ИтогЭтапа.Отсечённое::планов).reduce(BigInteger.ZERO, BigInteger::add);
      вердикты.строка(
          слова.текст("report.plan.pruned"),
          слова.текст("report.plan.reason", слова.счёт("plan", планов), группа.getKey()));
      for (var ветка : подробно() ? ветки : ветки.subList(0, 1)) {
        String что = слова.пояснение(ветка.что());
        вердикты.строка(
            "",
            "- "
                + (подробно() || ветки.size() == 1
                    ? что
                    : слова.текст("report.plan.and_others", что, ветки.size() - 1)));
      }
    }
    вердикты.на(лист);
    if (скрыто) {
      лист.абзац("  ", слова.текст("report.plan.more", номер));
    }
  }

  private void соперники(ИтогЭтапа этап) {
    if (этап.планы().isEmpty()) {
      return;
    }
    var таблица = new Таблица(">" + ">".repeat(критерии.size()) + "><");
    var шапка = new ArrayList<>(List.of(слова.текст("report.column.rival")));
    критерии.forEach(мерило -> шапка.add(подача.мерило(мерило)));
    шапка.add(слова.текст("report.column.ends"));
    шапка.add(
        этап.момент()
            .filter(момент -> !критерии.get(0).время())
            .map(момент -> слова.текст("report.column.method.at", подача.момент(момент)))
            .orElseGet(() -> слова.текст("report.column.method")));
    таблица.строка(шапка);
    int место = 0;
    for (var план : показать(этап.планы())) {
      var строка = new ArrayList<>(List.of(Integer.toString(++место)));
      for (int и = 0; и < критерии.size(); и++) {
        строка.add(
            и < план.оценки().size() ? подача.оценка(критерии.get(и), план.оценки().get(и)) : "-");
      }
      строка.add(подача.периоды(план.итог().время()));
      строка.add(
          план.способ().isEmpty()
              ? "-"
              : String.join("; ", план.способ().stream().map(слова::пояснение).toList()));
      таблица.строка(строка);
    }
    таблица.на(лист);
  }

  private boolean подробно() {
    return выборка.этап().isPresent() || выборка.целиком();
  }

  private <Т> List<Т> показать(List<Т> список) {
    return подробно() ? список : список.subList(0, Math.min(список.size(), СТРОК_В_ОБЗОРЕ));
  }
}
