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

/** One plan as a checklist by the real clock: stage by stage, or check-in by check-in. */
final class РазделПлана {
  /** The lines that a page lists; the files beside it hold the whole plan. */
  private static final int СТРОК = 2500;

  private final Материал материал;
  private final Подача подача;
  private final Слова слова;
  private final ИтогСценария сценарий;
  private final List<Map<String, Object>> группы = new ArrayList<>();
  private int осталось = СТРОК;
  private boolean урезан;

  РазделПлана(Материал материал) {
    this.материал = материал;
    подача = материал.подача();
    слова = материал.слова();
    сценарий = материал.сценарий(материал.выбранный());
  }

  List<Фрагмент> части() {
    if (!сценарий.действителен()) {
      return List.of(Вёрстка.примечание(материал.текст("plan.none", сценарий.имя())));
    }
    var паузы = материал.сравнение().паузы();
    if (паузы.isPresent()) {
      поЗаходам(паузы.orElseThrow().интервал());
    } else {
      поЭтапам();
    }
    var части = new ArrayList<Фрагмент>();
    части.add(
        Вёрстка.абзац(
            слова.текст(
                "report.plan.head",
                сценарий.имя(),
                материал.выбранный() + 1,
                материал.сценариев())));
    части.add(
        Вёрстка.примечание(
            группы.isEmpty()
                ? слова.текст("report.steps.none")
                : материал.текст(паузы.isPresent() ? "plan.about_check_ins" : "plan.about")));
    части.add(Фрагмент.из("checklist", "cards", паузы.isPresent(), "groups", группы));
    if (урезан) {
      части.add(Вёрстка.примечание(материал.текст("plan.cut")));
    }
    части.add(
        Вёрстка.заголовок(
            слова.текст("report.plan.world", подача.момент(сценарий.итог().время()))));
    части.add(Вёрстка.абзац(String.join(" · ", подача.состояние(сценарий.итог()))));
    return части;
  }

  private void поЭтапам() {
    int номер = 0;
    for (var этап : сценарий.этапы()) {
      String имя = слова.текст("report.plan.stage", ++номер, подача.замысел(этап.замысел()));
      этап.планы().stream()
          .findFirst()
          .ifPresent(план -> группа(имя, "", план.итог().план(), true));
    }
    группа(
        слова.текст(
            материал.сравнение().поГоризонту() ? "report.plan.tail.horizon" : "report.plan.tail"),
        "",
        new Раскладка(сценарий).продолжение(),
        true);
  }

  private void поЗаходам(BigDecimal интервал) {
    var заходы = new TreeMap<BigDecimal, List<Ход>>();
    сценарий.итог().план().stream()
        .filter(ход -> !ход.ожидание())
        .forEach(ход -> заходы.computeIfAbsent(ход.время(), новый -> new ArrayList<>()).add(ход));
    заходы.forEach(
        (время, ходы) ->
            группа(
                материал.часы(заход(время, интервал)),
                материал.текст("plan.check_in", группы.size() + 1),
                ходы,
                false));
  }

  /**
   * Orders are placed at the last tick before a check-in, but a player sets an alarm for the
   * check-in.
   */
  private BigDecimal заход(BigDecimal время, BigDecimal интервал) {
    var начало = сценарий.итог().план().get(0).время();
    // Both are rounded, so a tick that falls on a check-in may seem to pass it.
    var номер =
        время
            .subtract(начало)
            .divide(интервал, 4, RoundingMode.HALF_UP)
            .setScale(0, RoundingMode.CEILING);
    return начало.add(интервал.multiply(номер));
  }

  private void группа(String имя, String пометка, List<Ход> ходы, boolean сЧасами) {
    var пункты = new ArrayList<Map<String, Object>>();
    for (var блок :
        ходы.size() <= Свёртка.КОРОТКИЙ_СПИСОК
            ? Свёртка.развернуть(ходы)
            : Свёртка.свернуть(ходы)) {
      if (поместится(1)) {
        пункты.add(
            блок.кругов() == 1
                ? шаг(ходы.get(блок.от()), сЧасами)
                : круги(блок, ходы.subList(блок.от(), блок.до()), сЧасами));
      }
    }
    if (!пункты.isEmpty()) {
      группы.add(поля("name", имя, "tag", пометка, "items", пункты));
    }
  }

  private boolean поместится(int строк) {
    if (строк > осталось) {
      урезан = true;
      return false;
    }
    осталось -= строк;
    return true;
  }

  private Map<String, Object> шаг(Ход ход, boolean сЧасами) {
    var срок = ход.конец().subtract(ход.время());
    return поля(
        "clock",
        сЧасами ? материал.часы(ход.время()) : "",
        "wait",
        ход.ожидание(),
        "text",
        приказ(ход.действие(), ход.единиц(), ход.единиц()),
        "note",
        ход.ожидание()
            ? подача.срок(срок)
            : срок.signum() == 0 ? "" : материал.текст("plan.ready", материал.часы(ход.конец())));
  }

  private Map<String, Object> круги(Свёртка.Блок блок, List<Ход> ходы, boolean сЧасами) {
    var строки =
        блок.строки().stream()
            .map(
                строка ->
                    поля(
                        "line",
                        приказ(строка.действие(), строка.от(), строка.до()),
                        "total",
                        слова.текст(
                            строка.раз() == блок.кругов()
                                ? "report.steps.total"
                                : "report.steps.sometimes",
                            слова.число(строка.всего()),
                            слова.счёт("round", строка.раз()))))
            .toList();
    var заказы = ходы.stream().filter(ход -> !ход.ожидание()).toList();
    // Half of the room is kept for the outline of the steps that follow.
    boolean точно = осталось - заказы.size() > СТРОК / 2 && поместится(заказы.size());
    урезан |= !точно;
    return поля(
        "clock",
        сЧасами ? материал.часы(ходы.get(0).время()) : "",
        "text",
        слова.текст("report.steps.rounds", слова.счёт("round", блок.кругов())),
        "rounds",
        true,
        "lines",
        строки,
        "exact",
        точно ? материал.текст("plan.exact", заказы.size()) : "",
        "steps",
        точно ? заказы.stream().map(ход -> шаг(ход, сЧасами)).toList() : List.of());
  }

  private String приказ(String действие, BigInteger от, BigInteger до) {
    return действие.equals(Ход.ОЖИДАНИЕ)
        ? слова.текст("report.steps.wait", слова.счёт("tick", от, до))
        : подача.надпись(действие) + " × " + слова.размах(от, до);
  }
}
