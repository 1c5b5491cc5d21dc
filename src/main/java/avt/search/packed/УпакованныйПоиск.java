package avt.search.packed;

import avt.formula.Дробь;
import avt.message.Отказ;
import avt.search.Доска;
import avt.search.Запрос;
import avt.search.Искатель;
import avt.search.Мишень;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An exact branch-and-bound for games in which the effects of orders add up; see
 * docs/search/packed.md. It proves the best value first, and then the fewest steps. The earliest
 * time is sought under a horizon that grows until a plan fits.
 *
 * <p>Every legal plan scores at least its value in the tables, so their bounds always hold. The
 * search is declared complete only if the simulator has confirmed a plan that meets them.
 */
public final class УпакованныйПоиск implements Искатель {
  private static final long КЛЕТОК_В_РАБОТЕ = 150_000;

  /** A pass that outlasts this much work starts again in parts, as many on every machine. */
  private static final int РАБОТЫ_ДО_РАЗДЕЛА = 200;

  private static final int ЧАСТЕЙ = 8;
  private static final int РАБОТЫ_МЕЖДУ_СВЕРКАМИ = 16;

  private final Запрос запрос;
  private final Упаковка упаковка;
  private final int пределДлины;
  private Таблицы таблицы;
  private Отсечения отсечения;
  private List<Спуск> спуски = List.of();
  private boolean сокращаем;
  private long потрачено;

  /** The best level known in the tables, and the fewest steps known to reach it. */
  private long уровень;

  private int длина;

  private УпакованныйПоиск(Запрос запрос) {
    this.запрос = запрос;
    упаковка = new Упаковка(запрос);
    пределДлины = запрос.пределДействий().orElse(Integer.MAX_VALUE);
    ВнеКласса.если(пределДлины < 1);
    таблицы =
        упаковка.таблицы(
            запрос.мишень() instanceof Мишень.Максимум максимум
                ? упаковка.тактовДо(максимум.горизонт())
                : 0);
    отсечения = new Отсечения(таблицы);
    потолок();
  }

  /** A searcher, or nothing if the request is outside the class. */
  public static Optional<УпакованныйПоиск> для(Запрос запрос) {
    try {
      return Optional.of(new УпакованныйПоиск(запрос));
    } catch (ВнеКласса | Отказ вне) {
      return Optional.empty();
    }
  }

  @Override
  public boolean искать(Доска доска, int работа) {
    try {
      long осталось = работа * КЛЕТОК_В_РАБОТЕ;
      while (осталось > 0 && !доска.хватит()) {
        if (спуски.isEmpty()) {
          начать(доска);
          осталось -= (long) таблицы.запасы.length * таблицы.ходы.length;
        }
        осталось -= пройти(доска, Math.min(осталось, РАБОТЫ_МЕЖДУ_СВЕРКАМИ * КЛЕТОК_В_РАБОТЕ));
        if (спуски.stream().allMatch(Спуск::окончен)) {
          if (!подвестиИтог(доска)) {
            return false;
          }
        } else if (спуски.size() == 1 && потрачено > РАБОТЫ_ДО_РАЗДЕЛА * КЛЕТОК_В_РАБОТЕ) {
          расставить(ЧАСТЕЙ);
        }
      }
      return true;
    } catch (ВнеКласса | Отказ горизонтВелик) {
      return false;
    }
  }

  /** The relaxation's level at the start, which also proves that no sum can overflow. */
  private long потолок() {
    long прибавка =
        new Послабление(таблицы, отсечения).прибавка(таблицы.запасы, 0, Послабление.ПРЕДЕЛ_ЗАКАЗОВ);
    ВнеКласса.если(прибавка == Послабление.СЛИШКОМ_МНОГО);
    return таблицы.шкала.уровень(таблицы.очки + прибавка);
  }

  private void начать(Доска доска) {
    доска.ограничить(таблицы.шкала.значение(потолок()));
    уровень = таблицы.шкала.уровень(таблицы.очки);
    длина = Math.min(1, таблицы.горизонт);
    расставить(1);
  }

  private void расставить(int частей) {
    // Putting an order off can save a step, by joining it to the orders of a later moment.
    boolean спешить = отсечения.поОдному || (!сокращаем && запрос.пределДействий().isEmpty());
    спуски =
        IntStream.range(0, частей)
            .mapToObj(часть -> new Спуск(таблицы, отсечения, сокращаем, спешить, часть, частей))
            .toList();
    потрачено = 0;
  }

  /** Runs every part from the same knowledge, and gathers their finds in a fixed order. */
  private long пройти(Доска доска, long клеток) {
    доска
        .лучшая()
        .ifPresent(
            находка -> учесть(таблицы.шкала.уровень(находка.значение()), находка.план().длина()));
    List<Спуск> живые = спуски.stream().filter(спуск -> !спуск.окончен()).toList();
    живые.forEach(
        спуск ->
            спуск.потребовать(
                сокращаем ? уровень : уровень + 1, сокращаем ? длина - 1 : пределДлины));
    long доля = клеток / Math.min(2, живые.size()) + 1;
    long сделано =
        живые.size() == 1
            ? живые.get(0).идти(доля)
            : живые.parallelStream().mapToLong(спуск -> спуск.идти(доля)).sum();
    for (Спуск спуск : живые) {
      спуск
          .улов()
          .filter(улов -> учесть(улов.уровень(), улов.длина()))
          .ifPresent(улов -> доска.предложить(улов.шаги()));
    }
    потрачено += сделано;
    return сделано + 1;
  }

  private boolean учесть(long новыйУровень, int новаяДлина) {
    boolean лучше = новыйУровень > уровень || (новыйУровень == уровень && новаяДлина < длина);
    if (лучше) {
      уровень = новыйУровень;
      длина = новаяДлина;
    }
    return лучше;
  }

  /** Posts what a finished pass has proved, and says whether another follows. */
  private boolean подвестиИтог(Доска доска) {
    Дробь значение = таблицы.шкала.значение(уровень);
    доска.ограничить(значение);
    if (таблицы.сФинишем && уровень == 0) {
      таблицы = упаковка.таблицы(таблицы.горизонт + 1L + таблицы.горизонт / 16);
      отсечения = new Отсечения(таблицы);
      спуски = List.of();
      return true;
    }
    if (!сокращаем) {
      сокращаем = true;
      расставить(1);
      return true;
    }
    if (доска
        .лучшая()
        .filter(находка -> находка.значение().equals(значение) && находка.план().длина() <= длина)
        .isPresent()) {
      доска.исчерпать();
    }
    return false;
  }
}
