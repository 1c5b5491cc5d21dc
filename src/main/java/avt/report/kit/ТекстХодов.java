package avt.report.kit;

import avt.ИтогСценария;
import avt.Ход;
import java.util.List;

/** A list of steps with the clock. */
public record ТекстХодов(ФорматИгры формат, boolean целиком) {
  /** Writes the steps, numbered from a given one, and says whether any were folded. */
  public boolean написать(Лист лист, List<Ход> ходы, int первый) {
    return написать(лист, ходы, первый, List.of());
  }

  /** The same, with each event after the step or the rounds during which it happened. */
  public boolean написать(Лист лист, List<Ход> ходы, int первый, List<ИтогСценария.Весть> вести) {
    var слова = формат.слова();
    if (ходы.isEmpty()) {
      лист.строка("  " + слова.текст("report.steps.none"));
      return false;
    }
    var таблица =
        new Таблица(">>><<")
            .строка(
                слова.текст("report.column.step"),
                слова.текст("report.column.period"),
                слова.текст("report.column.clock"),
                слова.текст("report.column.do"));
    var блоки = Свёртка.показать(ходы, целиком);
    for (var блок : блоки) {
      var ход = ходы.get(блок.от());
      String периоды = формат.периоды(ход.время());
      String часы = формат.поЧасам(ход.время());
      if (блок.кругов() == 1) {
        таблица.строка(
            Integer.toString(первый + блок.от()),
            периоды,
            часы,
            приказ(блок.строки().get(0)),
            длительность(ход));
        события(таблица, вести, первый + блок.от(), первый + блок.до());
        continue;
      }
      таблица.строка(
          (первый + блок.от()) + "-" + (первый + блок.до() - 1),
          периоды,
          часы,
          слова.текст("report.steps.rounds", слова.счёт("round", блок.кругов())));
      for (var строка : блок.строки()) {
        таблица.строка("", "", "", "| " + приказ(строка), блок.итог(строка, слова));
      }
      события(таблица, вести, первый + блок.от(), первый + блок.до());
    }
    таблица.на(лист);
    return блоки.size() < ходы.size();
  }

  private void события(Таблица таблица, List<ИтогСценария.Весть> вести, int от, int до) {
    формат
        .вести(вести.stream().filter(весть -> весть.шаг() >= от && весть.шаг() < до).toList())
        .forEach(
            (текст, время) ->
                таблица.строка("!", формат.периоды(время), формат.поЧасам(время), текст));
  }

  private String приказ(Свёртка.Строка строка) {
    var слова = формат.слова();
    return строка.действие().equals(Ход.ОЖИДАНИЕ)
        ? слова.текст("report.steps.wait", слова.счёт("tick", строка.от(), строка.до()))
        : слова.текст(
            "report.steps.order",
            формат.надпись(строка.действие()),
            слова.размах(строка.от(), строка.до()));
  }

  /** Waiting and building are told apart: a wait has a length, an order a time when it is ready. */
  private String длительность(Ход ход) {
    var срок = ход.конец().subtract(ход.время());
    if (ход.ожидание()) {
      return формат.срок(срок);
    }
    return срок.signum() == 0
        ? ""
        : формат.слова().текст("report.steps.ready", формат.срок(срок), формат.срок(ход.конец()));
  }
}
