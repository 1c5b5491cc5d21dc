package avt.input;

import avt.document.Карта;
import avt.message.Место;
import avt.message.Отказ;
import avt.rules.Действительность;
import avt.study.Исследование;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** Loads a game or a study. Bad input throws {@link Отказ} with every mistake that was found. */
public final class Загрузчик {
  private Загрузчик() {}

  /** {@code замены} are the values of {@code --set}, by quantity or {@code define}. */
  public static Содержимое загрузить(Path файл, Map<String, String> замены) {
    var файлы = new Файлы();
    Карта корень = файлы.открыть(файл, Место.целиком(файл.toString()));
    boolean этоИсследование = корень.есть("game");
    if (!этоИсследование
        && (корень.есть("stages") || корень.есть("scenarios") || корень.есть("rank"))) {
      throw new Отказ(корень.место(), "input.missing.game");
    }
    var ошибки = new Ошибки();
    var флаги = new Замены(замены);
    var чтение = new ЧтениеИгры(файлы.игра(корень, файл), флаги, ошибки);
    Действительность игра = чтение.игра();
    Optional<Исследование> исследование = Optional.empty();
    if (этоИсследование) {
      исследование =
          Optional.of(
              new ЧтениеИсследования(игра, чтение.формулы(), ошибки).исследование(корень, флаги));
      игра = исследование.get().игра();
    }
    new ЧтениеОпределений(чтение.формулы().область(), флаги, ошибки)
        .проверитьНеиспользуемые(игра.определения().values());
    флаги.проверить(ошибки);
    ошибки.предъявить();
    return new Содержимое(игра, исследование, файлы.прочитанные());
  }

  /** The error for a game given where a study is needed. */
  public static Отказ нужноИсследование(Path файл) {
    return new Отказ(
        Место.целиком(файл.toString()), "input.study_needed", String.valueOf(файл.getFileName()));
  }
}
