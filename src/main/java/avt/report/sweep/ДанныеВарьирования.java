package avt.report.sweep;

import avt.document.ПотокДанных;
import avt.report.kit.Слова;
import avt.report.ОтчётДанными;
import avt.Ось;
import avt.Пояснение;
import avt.Чувствительность;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;

/** A sweep as JSON. */
public record ДанныеВарьирования(Чувствительность итог, Слова слова) {
  public void написать(Writer вывод) throws IOException {
    var поток = new ПотокДанных(вывод);
    поток.документ(
        () -> {
          поток.поле("criterion", Слова.код(итог.мерило()));
          ОтчётДанными.зерно(поток, итог.паспорт());
          поток.поле("vary", итог.оси().stream().map(Ось::имя).toList());
          поток.поле("scenarios", итог.сценарии());
          поток.объекты(
              "changes",
              итог.смены(),
              смена -> {
                поток.поле("along", итог.оси().get(смена.ось()).имя());
                поток.объект("from", () -> победитель(поток, смена.до()));
                поток.объект("to", () -> победитель(поток, смена.после()));
              });
          поток.объекты(
              "points",
              итог.точки(),
              точка -> {
                победитель(поток, точка);
                поток.поле("tie", точка.ничья());
                поток.поле("reason", точка.причина().map(this::текст));
                поток.поле("scores", точка.оценки());
                поток.поле("invalid", Maps.transformValues(точка.причины(), this::текст));
              });
        });
  }

  private void победитель(ПотокДанных поток, Чувствительность.Точка точка) throws IOException {
    значения(поток, итог.оси(), точка.значения());
    поток.поле("winner", точка.победитель());
  }

  private String текст(Пояснение причина) {
    return причина.текст(слова.язык());
  }

  /** A point's field {@code set}. */
  public static void значения(ПотокДанных поток, List<Ось> оси, List<BigDecimal> значения)
      throws IOException {
    поток.объект(
        "set",
        () -> {
          for (int и = 0; и < оси.size(); и++) {
            поток.поле(оси.get(и).имя(), значения.get(и));
          }
        });
  }
}
