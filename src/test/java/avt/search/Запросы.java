package avt.search;

import avt.app.РеестрМеханик;
import avt.formula.Дробь;
import avt.formula.ТекстФормулы;
import avt.formula.Формула;
import avt.input.Загрузчик;
import avt.message.Место;
import avt.rules.Действительность;
import avt.search.engine.Движок;
import avt.search.orders.ЗадачаПоиска;
import avt.world.Мир;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Requests for tests, from a game's text or file. */
public final class Запросы {
  private Запросы() {}

  public static Действительность файл(String путь) {
    return Загрузчик.загрузить(java.nio.file.Path.of(путь), Map.of(), РеестрМеханик.ВСЕ).игра();
  }

  public static Формула формула(Действительность игра, String текст) {
    return игра.область().разобрать(new ТекстФормулы.Строка(текст, Место.целиком("test")));
  }

  /** What one searcher alone establishes in so much work. */
  public static Сводка одним(Function<ЗадачаПоиска, Искатель> способ, Запрос запрос, int работа) {
    var доска = new Доска(запрос, Сводка.ПУСТАЯ, () -> false);
    доска.предложить(List.of());
    Искатель искатель = способ.apply(new ЗадачаПоиска(запрос));
    for (int осталось = работа, доля = 8;
        осталось > 0;
        осталось -= доля, доля = Math.min(128, 2 * доля)) {
      if (!искатель.искать(доска, Math.min(осталось, доля))) {
        break;
      }
    }
    if (искатель instanceof Движок движок) {
      движок.завершить(доска, false, () -> false);
    }
    return доска.сводка();
  }

  public static Движок движок(ЗадачаПоиска задача) {
    return new Движок(задача, List.of(), 2);
  }

  public static Запрос максимум(Действительность игра, String формула, long горизонт) {
    return Запрос.из(
        Мир.нулевой(игра), new ЦельПоиска.Максимум(формула(игра, формула), Дробь.из(горизонт)));
  }

  public static Запрос скорее(Действительность игра, String условие) {
    return Запрос.из(Мир.нулевой(игра), new ЦельПоиска.Скорее(формула(игра, условие)));
  }
}
