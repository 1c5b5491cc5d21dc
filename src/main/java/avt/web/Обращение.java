package avt.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import avt.report.kit.Слова;
import avt.Модель;
import avt.Настройки;
import avt.Поручение;
import avt.Хранилище;
import com.google.common.collect.Maps;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jetty.http.HttpStatus;

/**
 * What the page asks about: a file, new values, a saved world and a question. The question's fields
 * are named as the flags that give the same answer.
 */
record Обращение(Папка папка, КешМодели кеш, Слова слова, Поля поля) {
  /** Texts that come with a request stand under these names, as they do in the command. */
  static final Path СОХРАНЕНИЕ = Path.of("now.json");

  static final Path СПИСОК = Path.of("plan.txt");

  /** The fields that a model is made from. */
  private static final Set<String> ИСХОДНЫЕ = Set.of("file", "set", "save", "list", "drafts");

  /** The condition that stands in for a goal until one is chosen. It needs no waiting for. */
  private static final String БЕЗ_ЦЕЛИ = "1 > 0";

  String имя() {
    return поля.текст("file");
  }

  Поля вопрос() {
    return поля.объект("ask");
  }

  /** The folder's files, with the page's unsaved texts in their place. */
  Хранилище хранилище() {
    var тексты = new HashMap<Path, String>();
    тексты.put(СОХРАНЕНИЕ, поля.текст("save"));
    тексты.put(СПИСОК, поля.текст("list"));
    поля.объект("drafts")
        .тексты()
        .forEach((имя, текст) -> тексты.put(папка.файл(папка.путь(имя)), текст));
    return путь -> {
      try {
        Path место = тексты.containsKey(путь) ? путь : папка.файл(путь);
        String текст = тексты.get(место);
        return текст != null
            ? new ByteArrayInputStream(текст.getBytes(UTF_8))
            : Files.newInputStream(место);
      } catch (ОтказСервера отказ) {
        throw new AccessDeniedException(путь.toString(), null, отказ.текст(слова));
      }
    };
  }

  Модель модель() throws IOException {
    return модель(ФайлПапки.прочитать(папка, имя()));
  }

  Модель модель(ФайлПапки файл) {
    return кеш.взять(Maps.filterKeys(поля.значения(), ИСХОДНЫЕ::contains), () -> загрузить(файл));
  }

  private Модель загрузить(ФайлПапки файл) {
    var модель = Модель.загрузить(папка.путь(файл.имя()), поля.объект("set").тексты(), хранилище());
    return поля.есть("save") ? модель.сСохранением(СОХРАНЕНИЕ) : модель;
  }

  /** The player's hours. */
  Настройки игрок() {
    Настройки игрок = Настройки.ОБЫЧНЫЕ;
    игрок = вопрос().введено("check-in").map(игрок::сЗаходами).orElse(игрок);
    игрок = вопрос().введено("sleep").map(игрок::соСном).orElse(игрок);
    return вопрос().введено("stay").map(игрок::сВизитом).orElse(игрок);
  }

  Optional<String> цель() {
    return вопрос().введено("until").or(() -> вопрос().введено("maximize"));
  }

  Поручение поручение() {
    Optional<String> горизонт = вопрос().введено("horizon");
    String цель = цель().orElse(БЕЗ_ЦЕЛИ);
    Поручение поручение =
        вопрос().введено("maximize").isPresent()
            ? Поручение.максимум(
                цель,
                горизонт.orElseThrow(
                    () ->
                        new ОтказСервера(HttpStatus.UNPROCESSABLE_ENTITY_422, "serve.no_horizon")))
            : горизонт
                .map(срок -> Поручение.скорее(цель, срок))
                .orElseGet(() -> Поручение.скорее(цель));
    return вопрос()
        .введено("time-limit")
        .map(Поручение::прочитатьЛимит)
        .map(поручение::сЛимитомВремени)
        .orElse(поручение)
        .сИгроком(игрок());
  }

  /** The same, for work that cannot do without a goal. */
  Поручение поручениеСЦелью() {
    if (цель().isEmpty()) {
      throw new ОтказСервера(HttpStatus.UNPROCESSABLE_ENTITY_422, "serve.no_goal");
    }
    return поручение();
  }

  /** A command over the same file, world and values. */
  КоманднаяСтрока команда(String команда, String... файлы) {
    var строка = new КоманднаяСтрока(вопрос(), команда, имя(), файлы);
    if (поля.есть("save")) {
      строка.флаг("load", СОХРАНЕНИЕ.toString());
    }
    поля.объект("set")
        .тексты()
        .forEach((имя, значение) -> строка.флаг("set", имя + "=" + значение));
    return строка;
  }
}
