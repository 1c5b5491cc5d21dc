package avt.report.orders;

import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.Таблица;
import avt.report.kit.ФорматИгры;
import avt.ИтогСценария;
import avt.Распорядок;
import java.util.List;
import java.util.stream.IntStream;

/** A plan's orders for a terminal, whole or in parts. */
public final class ТекстЗаказов {
  private static final List<String> СТОЛБЦЫ =
      List.of("clock", "order", "price", "ready", "waited", "stocks", "income", "slack");

  private final Слова слова;
  private final ВидЗаказов вид;
  private final boolean целиком;
  private boolean начат;

  public ТекстЗаказов(
      ФорматИгры формат, Распорядок распорядок, List<ИтогСценария.Весть> вести, boolean целиком) {
    слова = формат.слова();
    вид = new ВидЗаказов(формат, распорядок, вести, true);
    this.целиком = целиком;
  }

  /** Writes a whole plan with its notes. */
  public static void написать(
      Лист лист, ФорматИгры формат, Распорядок распорядок, boolean целиком) {
    var текст = new ТекстЗаказов(формат, распорядок, List.of(), целиком);
    текст.часть(лист, 0, Integer.MAX_VALUE);
    текст.примечания(лист);
  }

  /** Writes the orders among the steps after {@code от}, up to and including {@code до}. */
  public void часть(Лист лист, int от, int до) {
    List<ВидЗаказов.Линия> линии = вид.линии(от, до, целиком);
    List<List<String>> заказы =
        линии.stream()
            .filter(ВидЗаказов.Заказ.class::isInstance)
            .map(линия -> ячейки((ВидЗаказов.Заказ) линия))
            .toList();
    var таблица = new Таблица("><<><<<>");
    if (заказы.isEmpty()) {
      лист.абзац("  ", слова.текст("report.steps.none"));
    } else {
      if (!начат) {
        лист.абзац("  ", вид.ключ());
        начат = true;
      }
      таблица.строка(
          IntStream.range(0, СТОЛБЦЫ.size())
              .mapToObj(
                  и ->
                      заказы.stream().allMatch(заказ -> заказ.get(и).isEmpty())
                          ? ""
                          : слова.текст("orders.column." + СТОЛБЦЫ.get(и)))
              .toList());
    }
    for (ВидЗаказов.Линия линия : линии) {
      if (линия instanceof ВидЗаказов.Заголовок заголовок) {
        таблица.вставка(0, заголовок.текст());
      } else if (линия instanceof ВидЗаказов.Весть весть) {
        таблица.вставка(0, "* " + весть.часы() + ": " + весть.текст());
      } else if (линия instanceof ВидЗаказов.Заказ заказ) {
        таблица.строка(ячейки(заказ));
        if (!заказ.правило().isEmpty()) {
          таблица.вставка(1, "(" + заказ.правило() + ")");
        }
      }
    }
    таблица.вШирину(лист);
  }

  private static List<String> ячейки(ВидЗаказов.Заказ заказ) {
    return List.of(
        заказ.часы(),
        заказ.имя(),
        заказ.цена(),
        заказ.готово(),
        заказ.ждали(),
        заказ.запасы(),
        заказ.доход(),
        заказ.резерв());
  }

  /** Writes the notes on all the parts. */
  public void примечания(Лист лист) {
    лист.пропуск();
    вид.примечания().forEach(примечание -> лист.абзац("  ", примечание));
    if (вид.свёрнуто()) {
      лист.абзац("  ", слова.текст("report.plan.folded"));
    }
  }
}
