package avt.report.compare;

import avt.report.kit.ФорматИгры;
import avt.report.optimize.ОтветПоиска;
import avt.Мерило;
import avt.Оптимум;
import avt.Отставание;
import avt.Сравнение;
import java.math.BigDecimal;
import java.util.ArrayList;

/** How far a comparison's winner is from the best possible, in sentences. */
record ОтветОбОтставании(Сравнение сравнение, Отставание отставание, ФорматИгры формат) {
  String абзац() {
    if (отставание.причина().isPresent()) {
      return текст("none", формат.слова().пояснение(отставание.причина().orElseThrow()));
    }
    var фразы = new ArrayList<String>();
    отставание
        .находка()
        .ifPresent(
            находка ->
                фразы.add(
                    текст(
                        мерило().время() ? "better.time" : "better",
                        оценка(находка.значение()),
                        формат.слова().счёт("action", находка.итог().план().size()))));
    фразы.add(отставание.разрыв().map(this::разрыв).orElseGet(() -> текст("unknown")));
    if (отставание.оборван()) {
      фразы.add(текст("cut"));
    }
    return String.join(" ", фразы);
  }

  private String разрыв(BigDecimal разрыв) {
    if (разрыв.signum() == 0) {
      return текст("optimal", формат.мерило(мерило()));
    }
    BigDecimal своё = сравнение.победитель().orElseThrow().оценки().get(0);
    String сколько = ОтветПоиска.разрыв(формат, мерило().время(), разрыв, своё);
    if (отставание.находка().filter(Оптимум.Ступень::оптимальна).isPresent()) {
      return текст("exact", сколько);
    }
    BigDecimal граница = отставание.граница().orElseThrow();
    BigDecimal лучшее = отставание.находка().map(Оптимум.Ступень::значение).orElse(своё);
    boolean далеко =
        граница
                .subtract(лучшее)
                .abs()
                .multiply(BigDecimal.valueOf(2))
                .compareTo(граница.abs().max(лучшее.abs()))
            > 0;
    return далеко ? текст("unknown") : текст("gap", сколько, оценка(граница));
  }

  private String оценка(BigDecimal значение) {
    return мерило().время()
        ? формат.момент(значение)
        : формат.мерило(мерило()) + " " + формат.слова().число(значение);
  }

  private Мерило мерило() {
    return сравнение.критерии().get(0);
  }

  private String текст(String ключ, Object... аргументы) {
    return формат.слова().текст("optimize.compare." + ключ, аргументы);
  }
}
