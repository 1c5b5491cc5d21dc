package avt.input.tables;

import avt.document.ДоступКФайлам;
import avt.document.Источник;
import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Узел;
import avt.message.Место;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the tables in a file, and where each cell is written. Nothing else in it is checked. */
public final class РазметкаТаблиц {
  /** The separator is empty for a workbook. */
  public record Размеченная(String имя, String разделитель, List<List<Позиция>> ряды) {}

  /** A cell's value, and its text as written: empty, with no line, in a workbook. */
  public record Позиция(String значение, Место место, String запись) {}

  private РазметкаТаблиц() {}

  /** The tables that are written as blocks of text in a game or a study. */
  public static List<Размеченная> вДокументе(Узел корень) {
    Карта игра =
        корень.карта().найти("game").orElse(null) instanceof Карта своя ? своя : корень.карта();
    var таблицы = new ArrayList<Размеченная>();
    if (игра.найти("tables").orElse(null) instanceof Карта раздел) {
      for (Карта.Поле поле : раздел.поля()) {
        if (поле.значение() instanceof Скаляр блок && ЧтениеТаблиц.этоБлок(блок)) {
          таблицы.add(вТексте(поле.имя(), ЧтениеТекста.источник(блок), блок.место()));
        }
      }
    }
    return таблицы;
  }

  /** The table that a file of its own holds. */
  public static Размеченная вФайле(ДоступКФайлам доступ, Path файл) {
    var место = Место.целиком(файл.toString());
    String имя = String.valueOf(файл.getFileName());
    if (!ЧтениеТаблиц.этоКнига(файл)) {
      return вТексте(
          имя, Источник.прочитать(доступ, файл, место, ЧтениеТаблиц.ПРЕДЕЛ_МЕГАБАЙТ), место);
    }
    var ряды = new ArrayList<List<Позиция>>();
    for (СеткаКлеток.Ряд ряд : ЧтениеТаблиц.изФайла(файл, место, null, доступ).ряды()) {
      ряды.add(
          IntStream.rangeClosed(0, ряд.клетки().lastKey())
              .mapToObj(ряд.клетки()::get)
              .map(клетка -> new Позиция(клетка == null ? "" : клетка.текст(), место, ""))
              .toList());
    }
    return new Размеченная(имя, "", ряды);
  }

  private static Размеченная вТексте(String имя, Источник источник, Место место) {
    // Reading it first holds it to the limits of a table.
    ЧтениеТекста.прочитать(источник, место);
    String текст = источник.текст();
    char разделитель = ЧтениеТекста.разделитель(текст);
    var ряды = new ArrayList<List<Позиция>>();
    ЧтениеТекста.обойти(
        источник,
        разделитель,
        (номер, поля) -> {
          if (!поля.stream()
              .map(ЧтениеТекста.Поле::значение)
              .allMatch(оно -> оно.isEmpty() || ЧтениеТекста.служебная(оно))) {
            ряды.add(
                поля.stream()
                    .map(
                        поле ->
                            new Позиция(
                                поле.значение(),
                                источник.место(поле.от()),
                                текст.substring(поле.от(), поле.до()).stripTrailing()))
                    .toList());
          }
        });
    return new Размеченная(имя, String.valueOf(разделитель), ряды);
  }
}
