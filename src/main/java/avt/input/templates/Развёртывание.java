package avt.input.templates;

import avt.document.ДоступКФайлам;
import avt.document.Карта;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A game in the core rules alone.
 *
 * @param ячейки the names under which {@code --set} has changed a table's cell
 * @param имена the names of all cells
 */
public record Развёртывание(Карта игра, Set<String> ячейки, Supplier<Stream<String>> имена) {
  /**
   * Writes a game out.
   *
   * @param внешние formulas from outside the game, whose lifetime totals it must keep too
   * @param доступ opens each table's file
   */
  public static Развёртывание провести(
      Карта написанная, Map<String, String> замены, List<String> внешние, ДоступКФайлам доступ) {
    var таблицы = new Таблицы(написанная, доступ);
    var ячейки = new HashSet<String>();
    new TreeMap<>(замены)
        .forEach(
            (имя, значение) -> {
              if (таблицы.задать(имя, значение)) {
                ячейки.add(имя);
              }
            });
    var подстановка =
        new Подстановка(
            таблицы,
            Map.of(),
            Optional.empty(),
            (имя, столбец, вызов, где) -> Optional.empty(),
            new AtomicLong());
    Карта игра = Повторения.развернуть(Узлы.без(написанная, "tables"), подстановка);
    var уровни = new HashMap<String, УровниПостройки>();
    for (Карта.Поле поле :
        игра.найти("levels").map(узел -> узел.карта().поля()).orElse(List.of())) {
      УровниПостройки свои = УровниПостройки.из(поле, таблицы);
      уровни.put(поле.имя(), свои);
      игра = свои.внести(игра, подстановка);
    }
    игра = Узлы.без(игра, "levels");
    if (написанная.есть("tables")
        || игра.значения().anyMatch(скаляр -> скаляр.текст().contains(" in "))) {
      игра = подстановка.с(ссылки(таблицы, уровни)).узел(игра, false).карта();
    }
    игра = Узлы.с(игра, "define", таблицы.списки());
    return new Развёртывание(
        КраткиеФормы.развернуть(Итоги.добавить(игра, внешние), Узлы.раздел(игра, "start")),
        ячейки,
        таблицы::имена);
  }

  /** A column by level, a levelled building's column, or a row's cell. */
  private static Подстановка.Внешние ссылки(Таблицы таблицы, Map<String, УровниПостройки> уровни) {
    return (имя, столбец, вызов, где) -> {
      УровниПостройки свои = уровни.get(имя);
      if (вызов && таблицы.есть(имя)) {
        return Optional.of(таблицы.список(имя, столбец, где));
      }
      return свои != null && !свои.строки().isEmpty()
          ? Optional.of(свои.столбец(столбец, таблицы, где))
          : таблицы
              .строка(имя, столбец, где.место())
              .map(строка -> таблицы.вФормулу(строка, столбец, где.место()));
    };
  }
}
