package avt.search;

import avt.search.orders.ЗадачаПоиска;
import avt.search.proof.Доказательство;

/** Bounds a request by proving an easier one. That one's best plan may serve the request too. */
final class ОслабленноеДоказательство implements Искатель {
  private final Запрос лёгкий;
  private final Доказательство доказательство;
  private Сводка сводка = Сводка.ПУСТАЯ;

  ОслабленноеДоказательство(Запрос лёгкий) {
    this.лёгкий = лёгкий;
    доказательство = new Доказательство(new ЗадачаПоиска(лёгкий));
  }

  @Override
  public boolean искать(Доска доска, int работа) {
    var своя = new Доска(лёгкий, сводка, доска::хватит);
    доска.лучшая().ifPresent(она -> своя.предложить(она.шаги()));
    boolean дальше = доказательство.искать(своя, работа);
    сводка = своя.сводка();
    сводка.лучшая().ifPresent(она -> доска.предложить(она.шаги()));
    сводка.граница().ifPresent(доска::ограничить);
    сводка.невозможно().ifPresent(доска::опровергнуть);
    return дальше;
  }
}
