package avt.report.kit.page;

import static avt.report.kit.page.Фрагмент.поля;

import avt.report.kit.Свёртка;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.Итог;
import avt.ИтогСценария;
import avt.Ход;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Steps as a checklist by the real clock, gathered group by group. */
public final class СписокШагов {
  /** The lines that a page lists; the files beside it hold the whole plan. */
  private static final int СТРОК = 2500;

  private final ФорматИгры формат;
  private final Слова слова;
  private final List<Map<String, Object>> группы = new ArrayList<>();
  private final Deque<ИтогСценария.Весть> вести = new ArrayDeque<>();
  private int осталось = СТРОК;
  private boolean урезан;
  private boolean карточками;

  public СписокШагов(ФорматИгры формат) {
    this.формат = формат;
    слова = формат.слова();
  }

  /** The groups that were added, and the world that the whole plan reaches. */
  public List<Фрагмент> части(Итог итог) {
    var части = new ArrayList<Фрагмент>();
    String пояснение = карточками ? "page.plan.about_check_ins" : "page.plan.about";
    части.add(Вёрстка.примечание(слова.текст(группы.isEmpty() ? "report.steps.none" : пояснение)));
    части.add(Фрагмент.из("checklist", "cards", карточками, "groups", группы));
    if (урезан) {
      части.add(Вёрстка.примечание(слова.текст("page.plan.cut")));
    }
    части.add(Вёрстка.заголовок(слова.текст("report.plan.world", формат.момент(итог.время()))));
    части.add(Вёрстка.абзац(String.join(" · ", формат.состояние(итог))));
    return части;
  }

  /** Events to show, each before the first step that follows it. */
  public void сообщать(List<ИтогСценария.Весть> события) {
    вести.addAll(события);
  }

  private void новости(BigDecimal до, List<Map<String, Object>> пункты) {
    var прошлые = new ArrayList<ИтогСценария.Весть>();
    while (!вести.isEmpty() && вести.getFirst().время().compareTo(до) <= 0) {
      прошлые.add(вести.removeFirst());
    }
    формат
        .вести(прошлые)
        .forEach(
            (текст, время) -> {
              if (поместится(1)) {
                пункты.add(
                    поля("clock", формат.часы(время), "wait", true, "text", текст, "note", ""));
              }
            });
  }

  public void подряд(String имя, List<Ход> ходы) {
    группа(имя, "", ходы, true);
  }

  public void поЗаходам(List<Ход> план, BigDecimal интервал) {
    карточками = true;
    var заходы = new TreeMap<BigDecimal, List<Ход>>();
    план.stream()
        .filter(ход -> !ход.ожидание())
        .forEach(ход -> заходы.computeIfAbsent(ход.время(), новый -> new ArrayList<>()).add(ход));
    заходы.forEach(
        (время, ходы) ->
            группа(
                формат.часы(заход(время, план.get(0).время(), интервал)),
                слова.текст("page.plan.check_in", группы.size() + 1),
                ходы,
                false));
  }

  /**
   * Orders are placed at the last tick before a check-in, but a player sets an alarm for the
   * check-in.
   */
  private static BigDecimal заход(BigDecimal время, BigDecimal начало, BigDecimal интервал) {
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
    for (var блок : Свёртка.показать(ходы, false)) {
      новости(ходы.get(блок.от()).время(), пункты);
      if (поместится(1)) {
        пункты.add(
            блок.кругов() == 1
                ? шаг(ходы.get(блок.от()), сЧасами)
                : круги(блок, ходы.subList(блок.от(), блок.до()), сЧасами));
      }
    }
    if (сЧасами && !ходы.isEmpty()) {
      новости(ходы.get(ходы.size() - 1).время(), пункты);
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
        сЧасами ? формат.часы(ход.время()) : "",
        "wait",
        ход.ожидание(),
        "text",
        приказ(ход.действие(), ход.единиц(), ход.единиц()),
        "note",
        ход.ожидание()
            ? формат.срок(срок)
            : срок.signum() == 0 ? "" : слова.текст("page.plan.ready", формат.часы(ход.конец())));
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
                        блок.итог(строка, слова)))
            .toList();
    var заказы = ходы.stream().filter(ход -> !ход.ожидание()).toList();
    // Half of the room is kept for the outline of the steps that follow.
    boolean точно = осталось - заказы.size() > СТРОК / 2 && поместится(заказы.size());
    урезан |= !точно;
    return поля(
        "clock",
        сЧасами ? формат.часы(ходы.get(0).время()) : "",
        "text",
        слова.текст("report.steps.rounds", слова.счёт("round", блок.кругов())),
        "rounds",
        true,
        "lines",
        строки,
        "exact",
        точно ? слова.текст("page.plan.exact", заказы.size()) : "",
        "steps",
        точно ? заказы.stream().map(ход -> шаг(ход, сЧасами)).toList() : List.of());
  }

  private String приказ(String действие, BigInteger от, BigInteger до) {
    return действие.equals(Ход.ОЖИДАНИЕ)
        ? слова.текст("report.steps.wait", слова.счёт("tick", от, до))
        : формат.надпись(действие) + " × " + слова.размах(от, до);
  }
}
