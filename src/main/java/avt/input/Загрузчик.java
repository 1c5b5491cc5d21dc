package avt.input;

import avt.document.ДоступКФайлам;
import avt.document.Карта;
import avt.document.Типографика;
import avt.input.templates.Развёртывание;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.ВидМеханики;
import avt.reading.СборщикОшибок;
import avt.rules.Действительность;
import avt.study.Исследование;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Loads a game or a study. Bad input throws {@link Отказ} with every mistake that was found. */
public final class Загрузчик {
  private Загрузчик() {}

  /** With the core rules alone. */
  public static Содержимое загрузить(Path файл, Map<String, String> замены) {
    return загрузить(файл, замены, List.of());
  }

  /** {@code замены} are the values of {@code --set}, by quantity or {@code define}. */
  public static Содержимое загрузить(
      Path файл, Map<String, String> замены, List<ВидМеханики> механики) {
    return загрузить(ДоступКФайлам.ДИСК, файл, замены, механики, List.of());
  }

  /** The same, for a game that also keeps the lifetime totals that some formulas read. */
  public static Содержимое загрузить(
      ДоступКФайлам доступ,
      Path файл,
      Map<String, String> замены,
      List<ВидМеханики> механики,
      List<String> формулы) {
    var ошибки = new СборщикОшибок();
    var файлы = new Файлы(доступ, ошибки, механики);
    Карта корень = файлы.открыть(файл, Место.целиком(файл.toString()));
    if (ЧтениеСохранения.этоСохранение(корень)) {
      throw new Отказ(Место.целиком(файл.toString()), "save.not_a_game");
    }
    boolean этоИсследование = корень.есть("game");
    if (!этоИсследование
        && (корень.есть("stages") || корень.есть("scenarios") || корень.есть("rank"))) {
      throw new Отказ(корень.место(), "input.missing.game");
    }

    var простые = new HashMap<String, String>();
    замены.forEach(
        (имя, значение) -> простые.put(Типографика.флаг(имя), Типографика.флаг(значение)));
    var внешние = new ArrayList<>(формулы);
    if (этоИсследование) {
      корень.значения().forEach(скаляр -> внешние.add(скаляр.текст()));
    }
    var развёрнутая =
        Развёртывание.провести(файлы.игра(корень, файл), простые, внешние, файлы::таблица);
    Карта записанные = развёрнутая.игра();
    Карта правила =
        записанные.сНедостающими(
            "start",
            механики.stream().flatMap(вид -> вид.величины(записанные, ошибки).stream()).toList(),
            "0");
    var флаги = new Замены(замены, имена(правила, корень));
    var чтение = new ЧтениеИгры(правила, флаги, ошибки, механики);
    Действительность своя = чтение.игра();
    Действительность игра = своя;
    Optional<Исследование> исследование = Optional.empty();
    if (этоИсследование) {
      исследование =
          Optional.of(
              new ЧтениеИсследования(игра, чтение.формулы(), ошибки).исследование(корень, флаги));
      игра = исследование.get().игра();
    }
    new ЧтениеОпределений(чтение.формулы().область(), флаги, ошибки)
        .проверитьНеиспользуемые(игра.определения().values());
    флаги.проверить(ошибки, развёрнутая);
    ошибки.предъявить();
    return new Содержимое(
        игра, исследование, своя, флаги.значения(), файлы.прочитанные(), записанные);
  }

  private static Set<String> имена(Карта... карты) {
    var имена = new HashSet<String>();
    for (Карта карта : карты) {
      for (String ключ : List.of("start", "define")) {
        if (карта.найти(ключ).orElse(null) instanceof Карта раздел) {
          имена.addAll(раздел.ключи());
        }
      }
    }
    return имена;
  }

  /** The error for a game given where a study is needed. */
  public static Отказ нужноИсследование(Path файл) {
    return new Отказ(
        Место.целиком(файл.toString()), "input.study_needed", String.valueOf(файл.getFileName()));
  }
}
