package avt.web;

import avt.report.check.ТекстОписания;
import avt.report.library.ГотоваяИгра;
import avt.Исходник;
import avt.Модель;
import avt.Описание;
import avt.ОшибкаВвода;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The folder, and the editor of its files. */
record ЭкранИгры(Обращение обращение) {
  Map<String, Object> папка() throws IOException {
    String язык = обращение.слова().язык().getLanguage();
    return Map.of(
        "path",
        обращение.папка().корень().toString(),
        "files",
        ФайлПапки.перечень(обращение.папка()).entrySet().stream()
            .map(файл -> Map.of("name", файл.getKey(), "kind", файл.getValue().код))
            .toList(),
        "library",
        ГотоваяИгра.все().stream()
            .map(
                игра -> Map.of("name", игра.имя(), "about", игра.описания().getOrDefault(язык, "")))
            .toList());
  }

  /** Copies a game of the library, or else the starter game, into a new folder. */
  Map<String, Object> создать() throws IOException {
    String имя = обращение.поля().текст("game");
    ГотоваяИгра игра =
        ГотоваяИгра.все().stream()
            .filter(она -> она.имя().equals(имя))
            .findFirst()
            .orElse(ГотоваяИгра.заготовка(обращение.слова().язык()));
    String куда = игра.имя();
    for (int номер = 2;
        Files.exists(обращение.папка().путь(куда), LinkOption.NOFOLLOW_LINKS);
        номер++) {
      куда = игра.имя() + "-" + номер;
    }
    игра.записать(обращение.папка().путь(куда));
    return Map.of("name", куда + "/game.yaml");
  }

  Map<String, Object> открыть() throws IOException {
    ФайлПапки файл = ФайлПапки.прочитать(обращение.папка(), обращение.имя());
    return Map.of(
        "kind",
        файл.вид().код,
        "text",
        файл.текст(),
        "version",
        файл.версия(),
        "game",
        файл.вид().загружается() ? файл.имя() : владелец(файл).orElse(""));
  }

  Map<String, Object> сохранить() throws IOException {
    Поля поля = обращение.поля();
    return Map.of(
        "version",
        ФайлПапки.записать(
            обращение.папка(), обращение.имя(), поля.текст("text"), поля.текст("version")));
  }

  /** The mistakes of a game with its unsaved texts, and the tables in the file that is shown. */
  Map<String, Object> проверить() throws IOException {
    var ответ = new HashMap<String, Object>();
    var ошибки = new ВидОшибки(обращение.папка(), обращение.слова());
    ФайлПапки показан =
        ФайлПапки.прочитать(
            обращение.папка(), обращение.поля().введено("shown").orElse(обращение.имя()));
    try {
      ответ.put("tables", таблицы(показан));
    } catch (ОшибкаВвода ошибка) {
      ответ.put("mistakes", ошибки.замечания(ошибка.замечания()));
    }
    if (обращение.имя().isEmpty()) {
      return ответ;
    }
    ответ.put("command", обращение.команда("check").toString());
    try {
      Модель модель = обращение.модель();
      Описание описание = модель.описать();
      ответ.put("warnings", ошибки.замечания(описание.предупреждения()));
      ответ.put("summary", new ТекстОписания(описание, обращение.слова()).написать());
      ответ.put("names", ОписаниеИгры.имена(модель));
    } catch (ОшибкаВвода ошибка) {
      ответ.put("mistakes", ошибки.замечания(ошибка.замечания()));
    }
    return ответ;
  }

  private List<Object> таблицы(ФайлПапки файл) {
    Path путь = обращение.папка().путь(файл.имя());
    List<Исходник.Таблица> таблицы =
        файл.вид().загружается()
            ? Исходник.таблицыИгры(путь, обращение.хранилище())
            : List.of(Исходник.таблица(путь, обращение.хранилище()));
    return Lists.transform(
        таблицы,
        таблица ->
            Map.of(
                "name",
                таблица.имя(),
                "separator",
                таблица.разделитель(),
                "rows",
                Lists.transform(
                    таблица.ряды(),
                    ряд ->
                        Lists.transform(
                            ряд,
                            она ->
                                List.of(
                                    она.значение(), она.строка(), она.столбец(), она.запись())))));
  }

  /** The game that names a table: of several, the one whose path is most like the table's. */
  private Optional<String> владелец(ФайлПапки таблица) throws IOException {
    String имя = String.valueOf(Path.of(таблица.имя()).getFileName());
    var игры = new ArrayList<String>();
    for (String игра :
        Maps.filterValues(ФайлПапки.перечень(обращение.папка()), ВидФайла::загружается).keySet()) {
      if (ФайлПапки.прочитать(обращение.папка(), игра).текст().contains(имя)) {
        игры.add(игра);
      }
    }
    return игры.stream()
        .max(
            Comparator.comparingInt(
                оно -> Strings.commonPrefix(оно, таблица.имя()).lastIndexOf('/')));
  }
}
