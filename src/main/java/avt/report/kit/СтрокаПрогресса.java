package avt.report.kit;

import avt.Пояснение;
import com.google.common.base.Strings;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;

/** How the progress bar looks at one instant. */
public final class СтрокаПрогресса {
  private static final int ДЕЛЕНИЙ = 20;
  private static final int БЕГУНОК = 3;
  private static final int МС_НА_ШАГ = 200;

  private СтрокаПрогресса() {}

  /**
   * One line of at most {@code ширина} columns, with no control character.
   *
   * @param доля the share done; without one, a marker runs to and fro
   */
  public static String нарисовать(
      Слова слова, OptionalDouble доля, Optional<Пояснение> что, Duration прошло, int ширина) {
    int делений = Math.max(БЕГУНОК + 1, Math.min(ДЕЛЕНИЙ, ширина / 4));
    String заливка;
    String проценты = "";
    if (доля.isPresent()) {
      double часть = Math.max(0, Math.min(1, доля.getAsDouble()));
      заливка = "#".repeat((int) (часть * делений));
      проценты = Strings.padStart((int) (часть * 100) + "%", 5, ' ');
    } else {
      int путь = делений - БЕГУНОК;
      int шаг = (int) (прошло.toMillis() / МС_НА_ШАГ % (2L * путь));
      заливка = ".".repeat(путь - Math.abs(путь - шаг)) + "#".repeat(БЕГУНОК);
    }
    String часы =
        прошло.toMinutes()
            + ":"
            + Strings.padStart(Integer.toString(прошло.toSecondsPart()), 2, '0');
    String текст = что.map(слова::пояснение).orElseGet(() -> слова.текст("progress.working"));
    return обрезать(
        "["
            + Strings.padEnd(заливка, делений, '.')
            + "]"
            + проценты
            + "  "
            + часы
            + "  "
            + Терминал.обезвредить(текст),
        ширина);
  }

  private static String обрезать(String строка, int ширина) {
    int конец = 0;
    for (int занято = 0; конец < строка.length(); ) {
      int дальше = строка.offsetByCodePoints(конец, 1);
      занято += Терминал.ширина(строка.substring(конец, дальше));
      if (занято > ширина) {
        break;
      }
      конец = дальше;
    }
    return строка.substring(0, конец);
  }
}
