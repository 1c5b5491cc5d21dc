package avt.search;

import avt.formula.Дробь;
import avt.formula.ТекстФормулы;
import avt.formula.Формула;
import avt.input.Загрузчик;
import avt.message.Место;
import avt.rules.Действительность;
import avt.world.Мир;
import java.util.Map;

/** Requests for tests, from a game's text or file. */
public final class Запросы {
  private Запросы() {}

  public static Действительность файл(String путь) {
    return Загрузчик.загрузить(java.nio.file.Path.of(путь), Map.of()).игра();
  }

  public static Формула формула(Действительность игра, String текст) {
    return игра.область().разобрать(new ТекстФормулы.Строка(текст, Место.целиком("test")));
  }

  public static Запрос максимум(Действительность игра, String формула, long горизонт) {
    return Запрос.из(
        Мир.нулевой(игра), new Мишень.Максимум(формула(игра, формула), Дробь.из(горизонт)));
  }

  public static Запрос скорее(Действительность игра, String условие) {
    return Запрос.из(Мир.нулевой(игра), new Мишень.Скорее(формула(игра, условие)));
  }
}
