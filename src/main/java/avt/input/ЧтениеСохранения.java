package avt.input;

import avt.document.Документ;
import avt.document.ДоступКФайлам;
import avt.document.Источник;
import avt.document.Карта;
import avt.document.Скаляр;
import avt.document.Типографика;
import avt.document.Узел;
import avt.formula.Дробь;
import avt.formula.Имена;
import avt.formula.Определение;
import avt.formula.Подсказка;
import avt.message.Место;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.reading.ПоляСохранения;
import avt.reading.Раздел;
import avt.reading.СборщикОшибок;
import avt.rules.Величина;
import avt.rules.Действие;
import avt.rules.Действительность;
import avt.rules.Отпечаток;
import avt.world.Заказ;
import avt.world.Мир;
import avt.world.Снимок;
import com.google.common.primitives.Longs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * An opened save. Its setting is read first, since the rules depend on it; its world is read once
 * the rules are known to match. Each part of a world is a top-level key, and a missing optional key
 * means "nothing yet", so a new part leaves older saves good.
 */
public final class ЧтениеСохранения {
  static final int ФОРМАТ = 1;

  static final int ПРЕДЕЛ_МЕГАБАЙТ = 12;

  /** How avt itself begins a save. */
  private static final Pattern НАЧАЛО = Pattern.compile("\\s*+\\{\\s*+\"kind\": *+\"save\"");

  private static final int ПРЕДЕЛ_РАЗЛИЧИЙ = 8;
  private static final List<String> КЛЮЧИ =
      List.of(
          "kind",
          "format",
          "time",
          "state",
          "remainders",
          "counts",
          "under_way",
          "mechanics",
          "seed",
          "starts_at",
          "set",
          "rules");

  private final СборщикОшибок ошибки = new СборщикОшибок();
  private final Карта карта;
  private final Раздел раздел;

  /** Opens a file, and refuses one that is not a save of a known format. */
  public ЧтениеСохранения(ДоступКФайлам доступ, Path файл) {
    Место место = Место.целиком(файл.toString());
    Узел документ = Документ.разобрать(Источник.прочитать(доступ, файл, место, ПРЕДЕЛ_МЕГАБАЙТ));
    if (!(документ instanceof Карта корень) || !этоСохранение(корень)) {
      throw new Отказ(место, "save.not_a_save");
    }
    карта = корень;
    Скаляр формат = ПоляСохранения.нужное(карта, "format").скаляр();
    if (!формат.текст().equals(Integer.toString(ФОРМАТ))) {
      throw new Отказ(формат.место(), "save.format", Подсказка.цитата(формат.текст()), ФОРМАТ);
    }
    раздел = new Раздел(карта, КЛЮЧИ, ошибки);
    ошибки.предъявить();
  }

  /** Whether a file says that it is a save, of any game or format. */
  public static boolean этоСохранение(Path файл) {
    try {
      var источник =
          Источник.прочитать(
              ДоступКФайлам.ДИСК, файл, Место.целиком(файл.toString()), ПРЕДЕЛ_МЕГАБАЙТ);
      return НАЧАЛО.matcher(источник.текст()).lookingAt()
          || (Документ.разобрать(источник) instanceof Карта корень && этоСохранение(корень));
    } catch (Отказ нечитаем) {
      return false;
    }
  }

  static boolean этоСохранение(Карта карта) {
    return карта.найти("kind").orElse(null) instanceof Скаляр вид && вид.текст().equals("save");
  }

  /** The lifetime totals that its quantities may stand for, as formulas. */
  public List<String> итоги() {
    return раздел.поля("state").stream()
        .map(
            поле ->
                поле.имя().replaceFirst("^(" + String.join("|", Имена.ИТОГИ) + ")_(.+)", "$1($2)"))
        .toList();
  }

  /** What the save was made under. Values for {@code define}s that this game lacks are left out. */
  public Режим режим(Действительность правила) {
    var определения = new HashMap<String, String>();
    for (Карта.Поле поле : раздел.поля("set")) {
      Определение определение = правила.определения().get(поле.имя());
      if (определение == null ? поле.имя().contains(".") : определение.числоАргументов() == 0) {
        определения.put(поле.имя(), поле.значение().скаляр().текст());
      }
    }
    var режим =
        new Режим(
            определения,
            раздел.можно("seed", ЧтениеСохранения::зерно).orElse(0L),
            раздел.можно("starts_at", узел -> узел.скаляр().текст()));
    ошибки.предъявить();
    return режим;
  }

  private static long зерно(Узел узел) {
    Long зерно = Longs.tryParse(узел.скаляр().текст());
    if (зерно == null) {
      throw new Отказ(узел.место(), "save.not_whole", Подсказка.цитата(узел.скаляр().текст()));
    }
    return зерно;
  }

  /** Refuses a game whose rules are not the saved ones, and names the differences. */
  public void сверить(Действительность правила) {
    Карта прежние = ПоляСохранения.нужное(карта, "rules").карта();
    var нынешние = new LinkedHashMap<>(Отпечаток.игры(правила));
    var различия = new ArrayList<Сообщение>();
    for (Карта.Поле поле : прежние.поля()) {
      String было = поле.значение().скаляр().текст();
      String стало = нынешние.remove(поле.имя());
      if (стало == null) {
        различия.add(Сообщение.из("save.rule.removed", поле.имя()));
      } else if (!Типографика.просто(стало).equals(было)) {
        различия.add(Сообщение.из("save.rule.changed", поле.имя(), было, стало));
      }
    }
    нынешние.keySet().forEach(имя -> различия.add(Сообщение.из("save.rule.added", имя)));
    if (различия.isEmpty()) {
      return;
    }
    Сообщение перечень =
        различия.stream()
            .limit(ПРЕДЕЛ_РАЗЛИЧИЙ)
            .reduce((начало, ещё) -> Сообщение.из("save.rule.and", начало, ещё))
            .orElseThrow();
    if (различия.size() > ПРЕДЕЛ_РАЗЛИЧИЙ) {
      перечень = Сообщение.из("save.rule.more", перечень, различия.size() - ПРЕДЕЛ_РАЗЛИЧИЙ);
    }
    throw new Отказ(Место.целиком(карта.место().файл()), "save.other_game", перечень);
  }

  /** The saved world. Quantities that {@code --set} names take the flag's value. */
  public Мир мир(Содержимое содержимое) {
    Действительность игра = содержимое.игра();
    List<String> величины = игра.величины().stream().map(Величина::имя).toList();
    List<String> действия = игра.действия().stream().map(Действие::имя).toList();
    Дробь время = ПоляСохранения.число(ПоляСохранения.нужное(карта, "time"));
    Карта состояние = ПоляСохранения.нужное(карта, "state").карта();
    var запасы =
        поНомерам(раздел, "state", величины, (номер, узел) -> запас(узел, номер, содержимое));
    var остатки = поНомерам(раздел, "remainders", величины, ЧтениеСохранения::остаток);
    var счёт = поНомерам(раздел, "counts", действия, ПоляСохранения::целое);
    var покупки = new ЧтениеПокупок();
    var записанные =
        раздел.список("under_way", узел -> заказ(узел, игра, величины, время, покупки));
    ошибки.предъявить();
    List<Заказ> заказы = покупки.сНомерами(записанные, счёт);
    for (Величина величина : игра.величины()) {
      ПоляСохранения.нужное(состояние, величина.имя());
      if (содержимое.замены().containsKey(величина.имя())) {
        запасы.put(величина.номер(), величина.начало());
      }
    }
    return new Снимок(
            время,
            сНулями(запасы, величины),
            сНулями(остатки, величины),
            сНулями(счёт, действия),
            заказы)
        .мир(игра)
        .сДолями(
            раздел.можно("seed", ЧтениеСохранения::зерно).orElse(0L),
            имя -> ПоляСохранения.нужное(ПоляСохранения.нужное(карта, "mechanics").карта(), имя));
  }

  private Заказ заказ(
      Узел узел, Действительность игра, List<String> величины, Дробь время, ЧтениеПокупок покупки) {
    var части =
        new Раздел(узел, List.of("action", "due", "gain", "uses", "unit", "units", "paid"), ошибки);
    Скаляр имя = ПоляСохранения.нужное(узел.карта(), "action").скаляр();
    Действие действие =
        игра.действие(имя.текст())
            .orElseThrow(
                () ->
                    Подсказка.неизвестно(
                        имя.место(),
                        "formula.unknown_action",
                        имя.текст(),
                        игра.действия().stream().map(Действие::имя).toList()));
    Узел записьСрока = ПоляСохранения.нужное(узел.карта(), "due");
    Дробь срок = ПоляСохранения.число(записьСрока);
    if (!срок.больше(время)) {
      throw new Отказ(записьСрока.место(), "save.overdue", срок.кратко(), время.кратко());
    }
    return new Заказ(
        срок,
        действие,
        поНомерам(части, "gain", величины, ПоляСохранения::целое),
        поНомерам(части, "uses", величины, ПоляСохранения::целое),
        покупки.прочитать(
            части, действие, поНомерам(части, "paid", величины, ПоляСохранения::целое)));
  }

  private static Дробь запас(Узел узел, int величина, Содержимое содержимое) {
    String имя = содержимое.игра().имя(величина);
    if (содержимое.замены().containsKey(имя)) {
      return ПоляСохранения.целоеСоЗнаком(узел);
    }
    Optional<Дробь> дно = содержимое.игра().дно(величина);
    Дробь запас =
        дно.equals(Optional.of(Дробь.НОЛЬ))
            ? ПоляСохранения.целое(узел)
            : ПоляСохранения.целоеСоЗнаком(узел);
    ЧтениеДолга.проверитьЗапас(имя, запас, дно, узел.место());
    return запас;
  }

  private Map<Integer, Дробь> поНомерам(
      Раздел где, String ключ, List<String> имена, Function<Узел, Дробь> чтение) {
    return поНомерам(где, ключ, имена, (номер, узел) -> чтение.apply(узел));
  }

  private Map<Integer, Дробь> поНомерам(
      Раздел где, String ключ, List<String> имена, BiFunction<Integer, Узел, Дробь> чтение) {
    var числа = new TreeMap<Integer, Дробь>();
    for (Карта.Поле поле : где.поля(ключ)) {
      int номер = имена.indexOf(поле.имя());
      if (номер < 0) {
        ошибки.добавить(Подсказка.неизвестно(поле.место(), "input.unknown_key", поле.имя(), имена));
      } else {
        ошибки.проверка(() -> числа.put(номер, чтение.apply(номер, поле.значение())));
      }
    }
    return числа;
  }

  private static List<Дробь> сНулями(Map<Integer, Дробь> числа, List<String> имена) {
    return IntStream.range(0, имена.size())
        .mapToObj(номер -> числа.getOrDefault(номер, Дробь.НОЛЬ))
        .toList();
  }

  private static Дробь остаток(Узел узел) {
    Дробь число = ПоляСохранения.число(узел);
    if (!число.меньше(Дробь.ОДИН)) {
      throw new Отказ(узел.место(), "save.remainder", число.кратко());
    }
    return число;
  }
}
