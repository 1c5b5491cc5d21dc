package avt.message;

import java.util.Optional;

/**
 * A place in a user's file. Lines and columns count from 1; line 0 means the file as a whole.
 *
 * @param текст the whole line, for showing with a caret
 * @param повод in a template, the row that it was being written out for
 */
public record Место(String файл, int строка, int столбец, String текст, Optional<Сообщение> повод) {
  public Место(String файл, int строка, int столбец, String текст) {
    this(файл, строка, столбец, текст, Optional.empty());
  }

  public Место по(Optional<Сообщение> другой) {
    return другой.isEmpty() ? this : new Место(файл, строка, столбец, текст, другой);
  }

  /** A source that has no lines: a missing file, or a flag. */
  public static Место целиком(String файл) {
    return new Место(файл, 0, 0, "");
  }

  /** The place some characters to the right, or this one if that is past the end of the line. */
  public Место правее(int знаков) {
    return столбец + знаков > текст.length() + 1
        ? this
        : new Место(файл, строка, столбец + знаков, текст, повод);
  }

  @Override
  public String toString() {
    return строка == 0 ? файл : файл + ":" + строка + ":" + столбец;
  }
}
