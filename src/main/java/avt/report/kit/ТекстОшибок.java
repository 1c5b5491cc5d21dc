package avt.report.kit;

import avt.Замечание;
import java.util.List;

/** Errors and warnings as a compiler would print them. */
public final class ТекстОшибок {
  /** How much of a long line is shown on each side of the caret. */
  private static final int ОКНО = 60;

  private final Слова слова;

  public ТекстОшибок(Слова слова) {
    this.слова = слова;
  }

  public String ошибки(List<Замечание> замечания) {
    return замечания("report.error", замечания);
  }

  public String предупреждения(List<Замечание> замечания) {
    return замечания("report.warning", замечания);
  }

  /** An error that has no place in a file. */
  public String ошибка(String причина, String совет) {
    return new Лист()
        .строка(слова.текст("report.error", "avt", причина))
        .абзац("  ", совет)
        .toString();
  }

  private String замечания(String ключ, List<Замечание> замечания) {
    var лист = new Лист();
    for (var замечание : замечания) {
      String место =
          замечание.файл()
              + (замечание.строка() == 0
                  ? ""
                  : ":" + замечание.строка() + ":" + замечание.столбец());
      лист.пропуск().строка(слова.текст(ключ, место, замечание.причина().текст(слова.язык())));
      if (замечание.столбец() > 0 && !замечание.текстСтроки().isBlank()) {
        указать(лист, замечание);
      }
      замечание.совет().ifPresent(совет -> лист.абзац("  ", совет.текст(слова.язык())));
    }
    return лист.toString();
  }

  private static void указать(Лист лист, Замечание замечание) {
    int[] знаки = замечание.текстСтроки().stripTrailing().codePoints().toArray();
    int место = Math.min(замечание.столбец() - 1, знаки.length);
    int от = Math.max(0, место - ОКНО);
    int до = Math.min(знаки.length, от + 2 * ОКНО);
    String слева = Терминал.обезвредить((от > 0 ? "..." : "") + new String(знаки, от, место - от));
    String справа = new String(знаки, место, до - место) + (до < знаки.length ? "..." : "");
    String номер = замечание.строка() == 0 ? "" : Integer.toString(замечание.строка());
    лист.строка("  " + номер + " | " + слева + справа);
    лист.строка(
        "  " + " ".repeat(номер.length()) + " | " + " ".repeat(Терминал.ширина(слева)) + "^");
  }
}
