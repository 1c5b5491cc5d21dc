package avt.report.kit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Text for a terminal. Every line passes through here, so no control character gets out raw. */
public final class Лист {
  public static final int ШИРИНА = 100;
  private final StringBuilder текст = new StringBuilder();
  private boolean нуженПропуск;

  /** One line, however long. */
  public Лист строка(String строка) {
    if (нуженПропуск && текст.length() > 0) {
      текст.append('\n');
    }
    нуженПропуск = false;
    текст.append(Терминал.обезвредить(строка).stripTrailing()).append('\n');
    return this;
  }

  /** One empty line, if anything follows. */
  public Лист пропуск() {
    нуженПропуск = true;
    return this;
  }

  public Лист абзац(String абзац) {
    return абзац("", абзац);
  }

  /** Wrapped text that hangs from a lead-in. */
  public Лист абзац(String зачин, String абзац) {
    return поток(зачин, Arrays.asList(Терминал.обезвредить(абзац).split(" ", -1)));
  }

  /** Items with commas between them, wrapped only between items. */
  public Лист перечень(String зачин, List<String> пункты) {
    var куски = new ArrayList<String>();
    for (String пункт : пункты) {
      куски.add(Терминал.обезвредить(пункт) + (куски.size() + 1 < пункты.size() ? "," : ""));
    }
    return поток(зачин, куски);
  }

  private Лист поток(String зачин, List<String> куски) {
    int отступ = Терминал.ширина(Терминал.обезвредить(зачин));
    int предел = Math.max(ШИРИНА, отступ + 40);
    var строка = new StringBuilder(зачин);
    int занято = отступ;
    for (String кусок : куски) {
      int ширина = Терминал.ширина(кусок);
      if (занято > отступ && занято + ширина > предел) {
        строка(строка.toString());
        строка = new StringBuilder(" ".repeat(отступ));
        занято = отступ;
      }
      строка.append(кусок).append(' ');
      занято += ширина + 1;
    }
    return строка(строка.toString());
  }

  @Override
  public String toString() {
    return текст.toString();
  }
}
