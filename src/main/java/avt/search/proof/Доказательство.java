package avt.search.proof;

import avt.model.СчётчикРаботы;
import avt.search.bounds.СвойстваЗадачи;
import avt.search.orders.ЗадачаПоиска;
import avt.search.Доска;
import avt.search.Искатель;
import avt.world.Достижимость;
import org.jspecify.annotations.Nullable;

/**
 * The half of the search that proves. The simplest games go to a {@linkplain ПоискВГлубину
 * depth-first search}, and whatever that leaves open to {@link ОбщееДоказательство}, which takes
 * longer to set up than such a game does to solve.
 */
public final class Доказательство implements Искатель {
  private final ЗадачаПоиска задача;
  private final Достижимость достижимость;
  private final ПравилаОтсечения правила;
  private @Nullable ПоискВГлубину вГлубину;
  private @Nullable ОбщееДоказательство общее;

  public Доказательство(ЗадачаПоиска задача) {
    this.задача = задача;
    достижимость = Достижимость.из(задача.запрос.начало());
    СвойстваЗадачи свойства =
        задача.модель.простая() ? new СвойстваЗадачи(задача, достижимость) : null;
    правила = new ПравилаОтсечения(задача, свойства == null ? null : new Польза(свойства, false));
    if (свойства != null) {
      вГлубину =
          ТаблицыСтройки.для(правила, свойства)
              .map(таблицы -> new ПоискВГлубину(таблицы, задача.пределШагов, new СчётчикРаботы()))
              .orElse(null);
    }
  }

  @Override
  public boolean искать(Доска доска, int работа) {
    int осталось = работа;
    for (; вГлубину != null && осталось > 0 && !доска.хватит(); осталось--) {
      вГлубину = вГлубину.искать(доска, 1) ? вГлубину : null;
    }
    if (вГлубину != null || доска.сводка().исчерпано()) {
      return !доска.сводка().исчерпано();
    }
    общее = общее == null ? new ОбщееДоказательство(задача, достижимость, правила) : общее;
    return общее.искать(доска, осталось);
  }
}
