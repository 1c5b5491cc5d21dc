package avt.report.orders;

import static avt.report.kit.page.Фрагмент.поля;

import avt.report.kit.page.Вёрстка;
import avt.report.kit.page.Фрагмент;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.Итог;
import avt.ИтогСценария;
import avt.Распорядок;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A plan's orders as a page's checklist, gathered part by part. */
public final class ЛистЗаказов {
  /** The lines that a page lists; the files beside it hold the whole plan. */
  private static final int СТРОК = 2500;

  private final ФорматИгры формат;
  private final Слова слова;
  private final ВидЗаказов вид;
  private final boolean поЗаходам;
  private final List<Map<String, Object>> группы = new ArrayList<>();
  private int строк;

  public ЛистЗаказов(ФорматИгры формат, Распорядок распорядок, List<ИтогСценария.Весть> вести) {
    this.формат = формат;
    слова = формат.слова();
    вид = new ВидЗаказов(формат, распорядок, вести, false);
    поЗаходам = распорядок.строки().stream().anyMatch(строка -> строка.визит().isPresent());
  }

  /** A whole plan, and the world that it reaches. */
  public static List<Фрагмент> из(ФорматИгры формат, Распорядок распорядок, Итог итог) {
    return new ЛистЗаказов(формат, распорядок, List.of())
        .часть("", 0, Integer.MAX_VALUE)
        .части(итог);
  }

  /** Adds the orders among the steps after {@code от}, up to and including {@code до}. */
  public ЛистЗаказов часть(String имя, int от, int до) {
    var пункты = new ArrayList<Map<String, Object>>();
    String заголовок = "";
    for (ВидЗаказов.Линия линия : вид.линии(от, до, false)) {
      if (линия instanceof ВидЗаказов.Заголовок новый) {
        группа(имя, заголовок, пункты);
        заголовок = новый.текст();
      } else if (++строк <= СТРОК) {
        пункты.add(
            линия instanceof ВидЗаказов.Весть весть
                ? поля(
                    "event",
                    true,
                    "clock",
                    весть.часы(),
                    "text",
                    весть.текст(),
                    "urgent",
                    "",
                    "notes",
                    List.of())
                : заказ((ВидЗаказов.Заказ) линия));
      }
    }
    группа(имя, заголовок, пункты);
    return this;
  }

  private void группа(String имя, String заголовок, List<Map<String, Object>> пункты) {
    if (!пункты.isEmpty()) {
      группы.add(
          поля(
              "name",
              заголовок.isEmpty() ? имя : заголовок,
              "tag",
              заголовок.isEmpty() ? "" : имя,
              "items",
              List.copyOf(пункты)));
      пункты.clear();
    }
  }

  private Map<String, Object> заказ(ВидЗаказов.Заказ заказ) {
    boolean срочно = заказ.резерв().equals("!");
    List<String> заметки =
        Stream.of(
                заказ.правило(),
                строка(
                    заказ.цена(),
                    часть("ready", заказ.готово()),
                    часть("waited", заказ.ждали()),
                    часть("slack", срочно ? "" : заказ.резерв())),
                строка(часть("stocks", заказ.запасы()), часть("income", заказ.доход())))
            .filter(текст -> !текст.isEmpty())
            .toList();
    return поля(
        "event",
        false,
        "clock",
        заказ.часы(),
        "text",
        заказ.имя(),
        "urgent",
        срочно ? "!" : "",
        "notes",
        заметки);
  }

  private String часть(String столбец, String значение) {
    return значение.isEmpty() ? "" : слова.текст("orders.column." + столбец) + " " + значение;
  }

  private static String строка(String... части) {
    return Stream.of(части).filter(часть -> !часть.isEmpty()).collect(Collectors.joining(" · "));
  }

  /** The parts that were added, and the world that the whole plan reaches. */
  public List<Фрагмент> части(Итог итог) {
    var части = new ArrayList<Фрагмент>();
    части.add(
        Вёрстка.примечание(
            группы.isEmpty()
                ? слова.текст("report.steps.none")
                : слова.текст(поЗаходам ? "page.plan.about_check_ins" : "page.plan.about")
                    + " "
                    + вид.ключ()));
    части.add(Фрагмент.из("checklist", "cards", поЗаходам, "groups", группы));
    вид.примечания().forEach(примечание -> части.add(Вёрстка.примечание(примечание)));
    if (строк > СТРОК) {
      части.add(Вёрстка.примечание(слова.текст("page.plan.cut")));
    }
    части.add(Вёрстка.заголовок(слова.текст("report.plan.world", формат.момент(итог.время()))));
    части.add(Вёрстка.абзац(String.join(" · ", формат.состояние(итог))));
    return части;
  }
}
