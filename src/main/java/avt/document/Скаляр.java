package avt.document;

import avt.message.Место;
import avt.message.Сообщение;
import java.util.Optional;

/** A single value. It stays text: {@code no}, {@code 010} and {@code 0.1} are as written. */
public final class Скаляр implements Узел {
  private final Источник источник;
  private final String текст;
  private final String дословно;
  private final Optional<Сообщение> повод;

  /** Where its content starts in the source, past any quote or block header. */
  final int начало;

  final int конец;

  /** Whether it has no quotes and is no block. */
  final boolean простой;

  Скаляр(Источник источник, String текст, String дословно, int начало, int конец, boolean простой) {
    this(источник, текст, дословно, начало, конец, простой, Optional.empty());
  }

  private Скаляр(
      Источник источник,
      String текст,
      String дословно,
      int начало,
      int конец,
      boolean простой,
      Optional<Сообщение> повод) {
    this.повод = повод;
    this.источник = источник;
    this.текст = Типографика.просто(текст);
    this.дословно = дословно;
    this.начало = начало;
    this.конец = конец;
    this.простой = простой;
  }

  /** The value as a name or a formula: with composed letters and ordinary spaces. */
  public String текст() {
    return текст;
  }

  /** The value as wording, with its own spaces and curly quotes. */
  public String дословно() {
    return Типографика.составить(дословно);
  }

  /** The same place with another text. */
  Скаляр как(String другой) {
    return new Скаляр(источник, другой, дословно, начало, конец, простой, повод);
  }

  /** What a template makes of it, for a row if one is named. */
  public Скаляр развёрнутый(String другой, Optional<Сообщение> строка) {
    return new Скаляр(
        источник,
        другой,
        другой.equals(текст) ? дословно : другой,
        начало,
        конец,
        простой,
        строка.or(() -> повод));
  }

  @Override
  public boolean пуст() {
    return простой && (текст.isEmpty() || текст.equals("~") || текст.equals("null"));
  }

  @Override
  public Место место() {
    return место(0);
  }

  /** The place of one character of the text, even where the value is folded over several lines. */
  public Место место(int смещение) {
    return вФайле(смещение).по(повод);
  }

  private Место вФайле(int смещение) {
    String файл = источник.текст();
    if (конец - начало == текст.length()) {
      return источник.место(начало + смещение);
    }
    // Folding changes only white space, so the other characters are matched off in order.
    int где = начало;
    for (int и = 0; и < текст.length(); и++) {
      if (!Character.isWhitespace(текст.charAt(и))) {
        while (где < конец && файл.charAt(где) != текст.charAt(и)) {
          где++;
        }
        if (где == конец) {
          return источник.место(начало);
        }
        if (и >= смещение) {
          break;
        }
        где++;
      }
    }
    return источник.место(где);
  }

  /** This value and a later one as one, with all that stands between them. */
  Скаляр по(Скаляр последний) {
    String всё = источник.текст().substring(начало, последний.конец);
    return new Скаляр(источник, всё, всё, начало, последний.конец, true);
  }
}
