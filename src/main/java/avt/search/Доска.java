package avt.search;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.message.Сообщение;
import avt.world.Шаг;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * What one searcher knows in one round: all that was found before the round, and its own finds.
 * Thread-safe, but finds of equal merit should be offered in a fixed order.
 */
public final class Доска {
  private final Запрос запрос;
  private final BooleanSupplier хватит;
  private volatile Сводка сводка;

  public Доска(Запрос запрос, Сводка сводка, BooleanSupplier хватит) {
    this.запрос = запрос;
    this.сводка = сводка;
    this.хватит = хватит;
  }

  public Сводка сводка() {
    return сводка;
  }

  public Optional<Находка> лучшая() {
    return сводка.лучшая();
  }

  /** Whether the clock or the user has ended the search. */
  public boolean хватит() {
    return хватит.getAsBoolean();
  }

  /**
   * Has some steps {@linkplain Судья#рассудить judged}, and keeps them if they are the best yet. A
   * plan on which a formula has no value is not legal.
   */
  public Optional<Находка> предложить(List<Шаг> шаги) {
    Optional<Находка> находка;
    try {
      находка = Судья.рассудить(запрос, шаги, хватит);
    } catch (Отказ отказ) {
      return Optional.empty();
    }
    if (находка.isPresent()) {
      внести(new Сводка(находка, Optional.empty(), Optional.empty(), false));
    }
    return находка;
  }

  /** States a proved value that no legal plan beats. */
  public void ограничить(Дробь граница) {
    внести(new Сводка(Optional.empty(), Optional.of(граница), Optional.empty(), false));
  }

  /** States why no plan can meet the request. */
  public void опровергнуть(Сообщение причина) {
    внести(new Сводка(Optional.empty(), Optional.empty(), Optional.of(причина), true));
  }

  /** States that no plan is better than this board's best, or as good and shorter. */
  public void исчерпать() {
    Optional<Дробь> значение = лучшая().map(Находка::значение);
    if (значение.isEmpty()) {
      опровергнуть(Сообщение.из("search.exhausted"));
    } else {
      внести(new Сводка(Optional.empty(), значение, Optional.empty(), true));
    }
  }

  private synchronized void внести(Сводка новое) {
    сводка = сводка.вместе(новое, запрос.цельПоиска());
  }
}
