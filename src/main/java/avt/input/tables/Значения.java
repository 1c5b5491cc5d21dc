package avt.input.tables;

import static avt.input.tables.ДесятичныйЗнак.ЗАПЯТАЯ;
import static avt.input.tables.ДесятичныйЗнак.ТОЧКА;

import avt.formula.Подсказка;
import avt.reading.СборщикОшибок;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the cells of one table. A cell with two readings, such as {@code 1,234}, follows the cells
 * that have only one, if they all agree.
 */
final class Значения {
  private static final Pattern ДВЕ_ЧАСТИ = Pattern.compile("[0-9]{1,9}:[0-5][0-9]");

  private final @Nullable ДесятичныйЗнак заданный;
  private final boolean какВФормуле;
  private final Set<ДесятичныйЗнак> замеченные = EnumSet.noneOf(ДесятичныйЗнак.class);
  private final СборщикОшибок ошибки = new СборщикОшибок();

  /** With {@code какВФормуле}, {@code 1.234} is a fraction, as it is elsewhere in a game. */
  Значения(@Nullable ДесятичныйЗнак заданный, boolean какВФормуле) {
    this.заданный = заданный;
    this.какВФормуле = какВФормуле;
  }

  static boolean число(String текст) {
    return ТОЧКА.число(текст).isPresent() || ЗАПЯТАЯ.число(текст).isPresent();
  }

  /** Notes what a cell tells of the decimal mark. Every cell comes here before any is read. */
  void учесть(Клетка клетка) {
    if (!клетка.готова()) {
      boolean сТочкой = ТОЧКА.прочитать(клетка.текст()).isPresent();
      if (сТочкой != ЗАПЯТАЯ.прочитать(клетка.текст()).isPresent()) {
        замеченные.add(сТочкой ? ТОЧКА : ЗАПЯТАЯ);
      }
    }
  }

  /** A row's name is never taken for a time: {@code 3D} is not three days. */
  ТаблицаДанных.Ячейка ячейка(Клетка клетка, boolean имя) {
    if (клетка.ошибка() != null) {
      ошибки.добавить(клетка.место(), клетка.ошибка(), Подсказка.цитата(клетка.текст()));
    }
    boolean какЕсть = клетка.готова() || (имя && !число(клетка.текст()));
    return new ТаблицаДанных.Ячейка(клетка.место(), какЕсть ? клетка.текст() : прочитать(клетка));
  }

  void предъявитьОшибки() {
    ошибки.предъявить();
  }

  private String прочитать(Клетка клетка) {
    String текст = клетка.текст();
    if (ДВЕ_ЧАСТИ.matcher(текст).matches()) {
      ошибки.добавить(клетка.место(), "tables.ambiguous_time", текст);
    }
    Optional<String> сТочкой = ТОЧКА.прочитать(текст);
    Optional<String> сЗапятой = ЗАПЯТАЯ.прочитать(текст);
    if (сТочкой.equals(сЗапятой)) {
      return сТочкой.orElse(текст);
    }
    if (заданный != null) {
      Optional<String> значение = заданный == ТОЧКА ? сТочкой : сЗапятой;
      if (значение.isEmpty()) {
        String слово = заданный == ТОЧКА ? "point" : "comma";
        ошибки.добавить(клетка.место(), "tables.other_decimal", Подсказка.цитата(текст), слово);
      }
      return значение.orElse(текст);
    }
    if (сТочкой.isEmpty() || сЗапятой.isEmpty() || (какВФормуле && !текст.contains(","))) {
      return сТочкой.or(() -> сЗапятой).orElseThrow();
    }
    if (замеченные.size() != 1) {
      ошибки.добавить(
          клетка.место(), "tables.ambiguous_number", текст, сТочкой.get(), сЗапятой.get());
    }
    return замеченные.contains(ТОЧКА) ? сТочкой.get() : сЗапятой.get();
  }
}
