package avt.report.compare;

import avt.report.kit.page.Страница;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.report.orders.ДанныеЗаказов;
import avt.Аналитика;
import avt.ИтогСценария;
import java.math.BigDecimal;

/** The page of a comparison, from the answer down to what to click. */
public final class СтраницаСравнения {
  private СтраницаСравнения() {}

  /**
   * Builds the page.
   *
   * @param выбранный the scenario whose details are open and whose plan is the checklist
   * @param имяФайла the title, if the study has none
   */
  public static Страница из(
      Аналитика аналитика, ИтогСценария выбранный, String имяФайла, Слова слова) {
    var сравнение = аналитика.сравнение();
    var материал =
        new Материал(
            аналитика,
            сравнение.сценарии().indexOf(выбранный),
            new ФорматИгры(сравнение.паспорт(), слова));
    return new Страница(
            слова,
            материал.формат().заголовок().orElse(имяФайла),
            материал.текст(
                "subtitle",
                слова.счёт("scenario", сравнение.сценарии().size()),
                материал.формат().срок(BigDecimal.ONE)))
        .раздел("answer", материал.текст("answer"), new РазделОтвета(материал).части())
        .раздел("race", материал.текст("race"), new РазделГонки(материал).части())
        .раздел("stages", материал.текст("stages"), new РазделЭтапов(материал).части())
        .раздел("stocks", материал.текст("stocks"), new РазделЗапасов(материал).части())
        .раздел("graphs", материал.текст("graphs"), new РазделГрафов(материал).части())
        .раздел("plan", материал.текст("plan"), new РазделПлана(материал).части())
        .приложить(new Приложения(аналитика, слова).файлы())
        .приложить(new ДанныеЗаказов(материал.формат(), выбранный.распорядок()).файлы());
  }
}
