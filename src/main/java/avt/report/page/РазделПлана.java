package avt.report.page;

import static avt.report.page.Фрагмент.поля;

import avt.report.Подача;
import avt.report.Раскладка;
import avt.report.Свёртка;
import avt.report.Слова;
import avt.ИтогСценария;
import avt.Ход;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One scenario's checklist: stage by stage, or check-in by check-in. */
record РазделПлана(Материал материал) {
  List<Фрагмент> части() {
    var сценарий = материал.сценарий(материал.выбранный());
    if (!сценарий.действителен()) {
      return List.of(Вёрстка.примечание(материал.текст("plan.none", сценарий.имя())));
    }
    var памятка = new Памятка(материал.подача());
    материал.сравнение().паузы().ifPresentOrElse(
        паузы -> памятка.поЗаходам(сценарий.итог().план(), паузы.интервал()),
        () -> поЭтапам(памятка, сценарий));
    var части = new ArrayList<Фрагмент>();
    части.add(Вёрстка.абзац(материал.слова().текст("report.plan.head", сценарий.имя(), материал.выбранный() + 1, материал.сценариев())));
    части.addAll(памятка.части(сценарий.итог()));
    return части;
  }

  private void поЭтапам(Памятка памятка, ИтогСценария сценарий) {
    var слова = материал.слова();
    int номер = 0;
    for (var этап : сценарий.этапы()) {
      String имя = слова.текст("report.plan.stage", ++номер, материал.подача().замысел(этап.замысел()));
      этап.планы().stream().findFirst().ifPresent(план -> памятка.подряд(имя, план.итог().план()));
    }
    памятка.подряд(
        слова.текст(материал.сравнение().поГоризонту() ? "report.plan.tail.horizon" : "report.plan.tail"),
        new Раскладка(сценарий).продолжение());
  }
}
