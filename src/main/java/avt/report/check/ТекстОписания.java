package avt.report.check;

import avt.report.kit.Лист;
import avt.report.kit.Слова;
import avt.report.kit.ФорматИгры;
import avt.Описание;
import java.math.BigDecimal;

/** What a file holds, and the scenarios that a study expands to. */
public record ТекстОписания(Описание описание, Слова слова) {
  public String написать() {
    var паспорт = описание.паспорт();
    var формат = new ФорматИгры(паспорт, слова);
    var лист = формат.лист();
    лист.абзац(
        слова.текст(
            описание.исследование() ? "report.check.study" : "report.check.game",
            слова.счёт("quantity", паспорт.величины().size()),
            слова.счёт("action", паспорт.действия().size()),
            формат.срок(BigDecimal.ONE)));
    if (!описание.исследование()) {
      лист.пропуск()
          .строка(слова.текст("report.check.quantities"))
          .перечень("  ", паспорт.величины());
      if (!паспорт.действия().isEmpty()) {
        лист.пропуск()
            .строка(слова.текст("report.check.actions"))
            .перечень("  ", паспорт.действия());
      }
      перечни(лист);
      return лист.toString();
    }
    String сценариев = слова.счёт("scenario", описание.сценарии().size());
    лист.абзац(
        описание.гипотезы().isEmpty()
            ? слова.текст("report.check.listed", сценариев)
            : слова.текст(
                "report.check.expanded",
                слова.счёт("hypothesis", описание.гипотезы().size()),
                слова.счёт("combination", описание.сочетаний()),
                сценариев));
    перечни(лист);
    for (var сценарий : описание.сценарии()) {
      лист.пропуск().абзац(сценарий.имя());
      int номер = 0;
      for (var этап : сценарий.этапы()) {
        лист.абзац("  " + ++номер + ". ", формат.замысел(этап));
      }
    }
    return лист.toString();
  }

  private void перечни(Лист лист) {
    описание
        .перечни()
        .forEach(
            (ключ, имена) -> {
              if (!имена.isEmpty()) {
                лист.пропуск().строка(слова.текст("ledger.check." + ключ)).перечень("  ", имена);
              }
            });
  }
}
