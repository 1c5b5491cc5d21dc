package avt.document;

import avt.message.Отказ;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Tells UTF-8, UTF-16 and Windows-1251 apart. */
final class Кодировка {
  private static final Charset РУССКАЯ = Charset.forName("windows-1251");
  private static final String ТИПОГРАФСКИЕ = "\u00A0«»„“”‘’–—…№·°µ•©";

  private Кодировка() {}

  /** Refuses, at the first bad byte, a text that is in none of them. */
  static Источник прочитать(String файл, byte[] байты) {
    Charset юникод = юникод(байты);
    var знаки = CharBuffer.allocate(байты.length);
    boolean ошибка = юникод.newDecoder().decode(ByteBuffer.wrap(байты), знаки, true).isError();
    var источник = new Источник(файл, знаки.flip().toString());
    if (!ошибка) {
      return источник;
    }
    if (юникод.equals(StandardCharsets.UTF_8) && !испорченныйЮникод(байты)) {
      String текст = new String(байты, РУССКАЯ);
      if (похожНаРусский(текст)) {
        return new Источник(файл, текст);
      }
    }
    throw new Отказ(источник.место(источник.текст().length()), "document.encoding");
  }

  private static Charset юникод(byte[] байты) {
    int метка = байты.length < 2 ? 0x2020 : (байты[0] & 0xFF) << 8 | (байты[1] & 0xFF);
    if (метка == 0xFEFF || метка == 0xFFFE) {
      return StandardCharsets.UTF_16;
    }
    if (метка > 0 && метка < 0x80) {
      return StandardCharsets.UTF_16BE;
    }
    return метка > 0 && (метка & 0x80FF) == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
  }

  /** Windows-1251 spells valid UTF-8 only now and then, by chance. */
  private static boolean испорченныйЮникод(byte[] байты) {
    String текст = new String(байты, StandardCharsets.UTF_8);
    long плохих = текст.chars().filter(знак -> знак == 0xFFFD).count();
    long хороших = текст.chars().filter(знак -> знак > 0x7F).count() - плохих;
    return текст.startsWith("\uFEFF") || хороших * 8 > плохих;
  }

  /** Other code pages come out as Cyrillic inside Latin words, stray signs or inverted case. */
  private static boolean похожНаРусский(String текст) {
    int за = 0;
    int против = 0;
    char прежний = ' ';
    for (int и = 0; и < текст.length(); и++) {
      char знак = текст.charAt(и);
      if (русская(знак) && русская(прежний)) {
        if (Character.isLowerCase(прежний) && Character.isUpperCase(знак)) {
          против += 3;
        } else if (Character.isLowerCase(знак)) {
          за++;
        }
      } else if (Character.isLetter(знак)
          && Character.isLetter(прежний)
          && русская(знак) != русская(прежний)) {
        против++;
      } else if (знак > 0x7F && !русская(знак) && ТИПОГРАФСКИЕ.indexOf(знак) < 0) {
        против += 2;
      }
      прежний = знак;
    }
    return за >= против;
  }

  private static boolean русская(char знак) {
    return (знак >= 'А' && знак <= 'я') || знак == 'ё' || знак == 'Ё';
  }
}
