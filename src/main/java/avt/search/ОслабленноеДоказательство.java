package avt.search;

import avt.search.orders.ЗадачаПоиска;
import avt.search.proof.Доказательство;
import java.util.Optional;

/** Bounds a request by proving an easier one. That one's best plan may serve the request too. */
final class ОслабленноеДоказательство implements Искатель {
  private final Запрос лёгкий;
  private final Доказательство доказательство;
  private Сводка сводка = Сводка.ПУСТАЯ;

  /** The last plan that each side has shown the other: judging one takes a whole replay. */
  private Optional<Находка> полученная = Optional.empty();

  private Optional<Находка> отданная = Optional.empty();

  ОслабленноеДоказательство(Запрос лёгкий) {
    this.лёгкий = лёгкий;
    доказательство = new Доказательство(new ЗадачаПоиска(лёгкий));
  }

  @Override
  public boolean искать(Доска доска, int работа) {
    var своя = new Доска(лёгкий, сводка, доска::хватит);
    полученная = передать(доска.лучшая(), полученная, своя);
    boolean дальше = доказательство.искать(своя, работа);
    сводка = своя.сводка();
    отданная = передать(сводка.лучшая(), отданная, доска);
    сводка.граница().ifPresent(доска::ограничить);
    сводка.невозможно().ifPresent(доска::опровергнуть);
    return дальше;
  }

  private static Optional<Находка> передать(
      Optional<Находка> лучшая, Optional<Находка> прежняя, Доска куда) {
    if (!лучшая.equals(прежняя)) {
      лучшая.ifPresent(она -> куда.предложить(она.шаги()));
    }
    return лучшая;
  }
}
