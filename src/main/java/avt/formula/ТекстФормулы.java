package avt.formula;

import avt.message.Место;

/** A formula as the user wrote it, able to say where each of its characters stands. */
public interface ТекстФормулы {
  String текст();

  /** The place of the character at an offset; the text's length means its end. */
  Место место(int смещение);

  /** A text that starts at a place and stays on that line, or the value of a flag. */
  record Строка(String текст, Место начало) implements ТекстФормулы {
    @Override
    public Место место(int смещение) {
      return начало.строка() == 0 ? начало : начало.правее(смещение);
    }
  }
}
