package avt.report.simulate;

import avt.document.ПотокДанных;
import avt.report.kit.csv.ФайлыТаблиц;
import avt.report.kit.page.Страница;
import avt.report.kit.ЗаписьФайлов;
import avt.report.kit.Лист;
import avt.report.kit.ФорматИгры;
import avt.Показание;
import avt.Хроника;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One mechanic's part in what {@code simulate} and {@code replay} write. */
interface ОтчётМеханики {
  /** The parts of the mechanics that a game uses. Each mechanic has a line here. */
  static List<ОтчётМеханики> все(Хроника хроника, ФорматИгры формат) {
    var части = new ArrayList<ОтчётМеханики>();
    хроника.когорты().ifPresent(ход -> части.add(new ОтчётКогорт(ход, хроника, формат)));
    List<Показание> показания = хроника.индикаторы();
    if (!показания.isEmpty()) {
      части.add(new ОтчётИндикаторов(показания, хроника, формат));
    }
    хроника.сеть().ifPresent(ход -> части.add(new ОтчётСети(ход, хроника, формат)));
    хроника.события().ifPresent(ход -> части.add(new ОтчётСобытий(ход, формат)));
    return части;
  }

  /** Whether it comes before the quantities. */
  default boolean впереди() {
    return false;
  }

  /** The quantities that it shows itself, and that the general lists therefore leave out. */
  default Set<String> величины() {
    return Set.of();
  }

  /** Its fields of the JSON document. */
  void данные(ПотокДанных поток) throws IOException;

  /** Its section of the text. Without {@code целиком}, long lists are summed up. */
  void текст(Лист лист, boolean целиком);

  /** Adds its sections to the page. */
  default void разделы(Страница страница) {}

  /** Its CSV files, by name. */
  default Map<String, ЗаписьФайлов.Содержание> файлы(ФайлыТаблиц ведомости) {
    return Map.of();
  }

  /** The moments to mark on the charts of quantities, by what happened at them. */
  default Map<String, List<BigDecimal>> моменты() {
    return Map.of();
  }
}
