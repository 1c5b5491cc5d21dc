package avt.input;

import avt.document.Карта;
import avt.document.Список;
import avt.document.Узел;
import avt.formula.Имена;
import avt.formula.Область;
import avt.formula.Определение;
import avt.formula.Подсказка;
import avt.formula.ТекстФормулы;
import avt.formula.Формула;
import avt.message.Место;
import avt.message.Отказ;
import avt.reading.СборщикОшибок;
import avt.reading.ЧтениеФормул;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Reads {@code define} into a scope: declares every entry, then parses each, used or not. */
record ЧтениеОпределений(Область область, Замены замены, СборщикОшибок ошибки) {
  Map<String, Определение> прочитать(List<Карта.Поле> поля) {
    var поИменам = new LinkedHashMap<String, Карта.Поле>();
    for (Карта.Поле поле : поля) {
      // A file may replace a define of the one that it extends, and rename the parameters.
      var прежнее = поИменам.put(имя(поле), поле);
      if (прежнее != null && прежнее.место().файл().equals(поле.место().файл())) {
        ошибки.добавить(поле.место(), "formula.defined_twice", имя(поле));
      }
    }
    var определения = new LinkedHashMap<String, Определение>();
    for (Карта.Поле поле : ошибки.каждый(List.copyOf(поИменам.values()), this::объявить)) {
      ошибки.проверка(
          () -> определения.put(имя(поле), область.определение(имя(поле), поле.место())));
    }
    return определения;
  }

  /** Works out the constants that nothing uses. One in use may be guarded by an {@code if}. */
  void проверитьНеиспользуемые(Collection<Определение> определения) {
    for (Определение определение : определения) {
      if (определение.параметры().isEmpty() && !область.используется(определение.имя())) {
        for (Формула строка : определение.строки()) {
          if (строка.постоянна()) {
            ошибки.проверка(строка::значение);
          }
        }
      }
    }
  }

  private Карта.Поле объявить(Карта.Поле поле) {
    String имя = имя(поле);
    Имена.проверить(имя, поле.место());
    try {
      область.объявить(объявление(имя, поле), поле.место());
    } catch (Отказ отказ) {
      область.объявитьНегодное(имя, отказ);
      throw отказ;
    }
    return поле;
  }

  private Область.Объявление объявление(String имя, Карта.Поле поле) {
    List<String> параметры = параметры(поле);
    if (поле.значение() instanceof Карта карта
        && параметры.isEmpty()
        && Set.copyOf(карта.строчными().ключи()).equals(Set.of("first", "next"))) {
      замены.запретить(имя);
      Function<String, ТекстФормулы> часть =
          ключ -> ЧтениеФормул.запись(карта.строчными().найти(ключ).orElseThrow());
      return new Область.Объявление(
          имя, параметры, List.of(часть.apply("first")), true, Optional.of(часть.apply("next")));
    }
    boolean таблица = поле.значение() instanceof Список;
    if (!таблица && параметры.isEmpty()) {
      return new Область.Объявление(
          имя, параметры, List.of(замены.вместо(имя, поле.значение())), false);
    }
    замены.запретить(имя);
    if (таблица && !параметры.isEmpty()) {
      throw new Отказ(поле.место(), "input.table_parameters", имя);
    }
    var строки = new ArrayList<ТекстФормулы>();
    for (Узел строка : таблица ? поле.значение().элементы() : List.of(поле.значение())) {
      строки.add(ЧтениеФормул.запись(строка));
    }
    if (строки.isEmpty()) {
      throw new Отказ(поле.значение().место(), "input.empty_table", имя);
    }
    if (таблица && строки.size() == 1 && строки.get(0).текст().matches("[0-9]++(?: [0-9]++)++")) {
      throw new Отказ(строки.get(0).место(0), "input.table_spaces", имя);
    }
    return new Область.Объявление(имя, параметры, строки, таблица);
  }

  private static String имя(Карта.Поле поле) {
    int скобка = поле.имя().indexOf('(');
    return (скобка < 0 ? поле.имя() : поле.имя().substring(0, скобка)).strip();
  }

  private static List<String> параметры(Карта.Поле поле) {
    String заголовок = поле.имя().stripTrailing();
    int от = заголовок.indexOf('(') + 1;
    if (от == 0) {
      return List.of();
    }
    if (!заголовок.endsWith(")")) {
      throw new Отказ(поле.место(), "input.bad_head", Подсказка.цитата(заголовок));
    }
    String перечень = заголовок.substring(от, заголовок.length() - 1);
    if (перечень.isBlank()) {
      return List.of();
    }
    var параметры = new LinkedHashSet<String>();
    for (String кусок : перечень.split(",", -1)) {
      String имя = кусок.strip();
      Место место = поле.ключ().место(от + кусок.indexOf(имя));
      Имена.проверить(имя, место);
      if (!параметры.add(имя)) {
        throw new Отказ(место, "input.listed_twice", имя);
      }
      от += кусок.length() + 1;
    }
    return List.copyOf(параметры);
  }
}
